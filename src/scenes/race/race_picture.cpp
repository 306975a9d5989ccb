#include "race_picture.hpp"

#include "../garage.hpp"
#include "../wording.hpp"
#include "restart.hpp"
#include "storage/best_times.hpp"
#include "view/split_screen.hpp"
#include "view/start_panels.hpp"

namespace pothole::scenes {
namespace {

using namespace gfx;
using namespace view;

constexpr int keyCardTicks = 6 * race::ticksPerSecond;

} // namespace

RacePicture::RacePicture(const Game& game, NamedRun shown)
    : m_game(game), m_shown(shown), m_view(game.art, game.rules, state()), m_gauges(state().playerCount()) {
    for (std::size_t player = 0; player < m_gauges.size(); ++player)
        m_gauges[player].needle = poseOf(player).speed;
    if (state().mode == race::Mode::Pack) m_timing.emplace(state());
    if (state().mode == race::Mode::Trial) medalSeconds = storage::medalTimesOf(shown.run, game.rules);
}

void RacePicture::afterTick(const race::SeatCommands& keys, const race::Events& events) {
    m_view.afterTick(keys, events);
    if (m_timing) m_timing->afterTick(state());
    for (const race::Event& event : events) {
        if (const auto player = state().playerIn(event.seat))
            m_gauges[*player].onEvent(m_game.shell.text, state(), event);
    }
    if (const storage::Ghost* pacer = splitGhost())
        m_gauges.front().timeSplits(state(), state().cars[state().seatOf(0)], *pacer);
}

const storage::Ghost* RacePicture::splitGhost() const {
    if (ghost) return &*ghost;
    return medalGhosts.empty() ? nullptr : &medalGhosts.front().ghost;
}

void RacePicture::update(float seconds, float racingSeconds, float tickFraction) {
    m_age += seconds;
    // A car that is waiting to resume hangs still, dust and all.
    m_view.update(state().tick == 0 ? seconds : racingSeconds, tickFraction);
    for (std::size_t player = 0; player < m_gauges.size(); ++player)
        m_gauges[player].update(seconds, poseOf(player).speed);
}

void RacePicture::draw(Canvas& canvas, const Countdown& countdown, bool covered) {
    const std::size_t players = state().playerCount();
    ViewOptions options = viewOptionsOf(m_game.shell);
    for (std::size_t player = 0; player < players && !isSpectators; ++player)
        options.paints[player] = carInSeat(m_game, state(), state().seatOf(player)).paint;
    std::vector<Camera> cameras;
    for (std::size_t player = 0; player < players; ++player) {
        Framing framing = framingFor(state(), player, canvas.bounds());
        if (ghost) framing.ghost = &*ghost;
        framing.medalGhosts = medalGhosts;
        if (state().tick == 0 && countdown.isWaiting()) framing.startLights = countdown.redLights();
        cameras.push_back(m_view.draw(canvas, framing, options));
    }
    drawDividers(canvas, players);
    if (covered) return;

    std::vector<std::string> names(state().cars.size());
    for (std::size_t seat = 0; seat < names.size(); ++seat) names[seat] = m_shown.driverIn(m_game, seat);
    for (std::size_t player = 0; player < players; ++player) {
        drawHud({canvas, m_game.shell, m_game.rules, state(), presenter(), names, player, m_gauges[player],
                 cameras[player], scoreToBeat, medalSeconds, m_timing ? &*m_timing : nullptr, ghostIsGuest});
    }
    if (players == 1) {
        drawStartPanels(canvas, countdown);
    } else {
        drawSplitStartPanels(canvas, countdown);
    }
    if (m_age < 0.18F) fillRect(canvas, canvas.bounds(), colors::ink.faded(ramp(m_age, 0.18F, 0)));
}

void RacePicture::drawHud(const HudContext& hud) const {
    const std::size_t players = state().playerCount();
    if (isQuartered(state())) {
        drawQuarterHud(hud);
    } else if (players == 2) {
        drawSplitHud(hud);
    } else if (hud.isPack()) {
        drawSoloPackHud(hud, keyCardOpacity() == 0);
    } else {
        drawSoloHud(hud, ghost ? &*ghost : nullptr);
    }
    if (players > 1 && hud.player + 1 == players) drawSharedHud(hud);
}

std::vector<Rect> RacePicture::keptClear() const {
    if (isQuartered(state())) {
        std::vector<Rect> roads;
        roads.reserve(state().playerCount());
        for (std::size_t player = 0; player < state().playerCount(); ++player)
            roads.push_back(Rect::around(quarterOf(stage, player).middle() - Vec2{0, 22}, 300, 314));
        return roads;
    }
    if (state().playerCount() == 1) return {{330, 0, 620, 650}};
    return {{110, 0, 410, 620}, {760, 0, 410, 620}, {110, 80, 410, 540}, {760, 80, 410, 540}};
}

float RacePicture::keyCardOpacity() const {
    const bool shows =
        teachesKeys && std::holds_alternative<race::Person>(state().drivers[state().seatOf(0)]);
    return shows ? ramp(real(state().tick), keyCardTicks, keyCardTicks - 40) : 0;
}

void RacePicture::drawSplitStartPanels(Canvas& canvas, const Countdown& countdown) const {
    const std::size_t players = state().playerCount();
    const bool quartered = isQuartered(state());
    const float belowStandings = quartered ? stage.middle().y : 320;
    drawCountdown(canvas, m_game.shell, countdown.beatsLeft(),
                  {stage.middle().x, m_timing ? belowStandings : 150}, quartered ? 58 : 70);
    if (state().tick > 0) return;
    const Rect& bounds = canvas.bounds();
    for (std::size_t player = 0; player < players; ++player) {
        const bool onLeft = player % 2 == 0;
        const Vec2 corner =
            quartered
                ? quarterOf(bounds, player).middle() + Vec2{onLeft ? 108 : -108 - narrowKeyCardWidth, -30}
                : Vec2{onLeft ? bounds.x + 6 : bounds.right() - 6 - narrowKeyCardWidth, 340};
        drawKeyCard(canvas, m_game.shell, player, players, corner, state().road.isCircuit());
    }
}

void RacePicture::drawStartPanels(Canvas& canvas, const Countdown& countdown) const {
    const ui::Shell& shell = m_game.shell;
    const race::RaceState& state = m_shown.run.state;
    drawCountdown(canvas, shell, countdown.beatsLeft(), {1040, 380}, 88);
    if (keyCardOpacity() > 0) {
        const Canvas::Scope scope(canvas);
        canvas.fade(keyCardOpacity());
        const float belowPanels = state.road.isCircuit() ? 250 : 300;
        drawKeyCard(canvas, shell, 0, 1, {24, m_timing ? 112 : belowPanels}, state.road.isCircuit());
    }
    // On a circuit it stands where the corners are called, and so goes at the green light.
    const bool onCircuit = state.road.isCircuit();
    if (m_age < 4 && (!onCircuit || countdown.isWaiting())) {
        const Canvas::Scope scope(canvas);
        canvas.fade(ramp(m_age, 4, 3.6F));
        drawRoadTitle(canvas, onCircuit ? Vec2{470, 642} : Vec2{24, m_timing ? 514.F : 558.F},
                      roadName(m_game, state), roadDetail(m_game, state));
        const bool restarts = state.mode == race::Mode::Trial && m_shown.names.empty();
        if (const std::string hint = restartHint(shell); restarts && !hint.empty()) {
            const float width = textWidth(canvas, hint, 19) + 36;
            const Rect note = onCircuit ? Rect::around({1040, 268}, width, 30) : Rect{33, 522, width, 30};
            ui::drawPanel(canvas, note);
            drawText(canvas, hint, note.middle(), {19, colors::gold, Align::Middle});
        }
    }
}

} // namespace pothole::scenes
