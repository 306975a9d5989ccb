#include "race_picture.hpp"

#include "../wording.hpp"
#include "restart.hpp"
#include "storage/best_times.hpp"
#include "view/start_panels.hpp"

namespace pothole::scenes {
namespace {

using namespace gfx;
using namespace view;

constexpr int keyCardTicks = 6 * race::ticksPerSecond;
constexpr float dividerWidth = 24;

void drawDivider(Canvas& canvas) {
    fillRect(canvas, Rect::around(stage.middle(), dividerWidth + 2, stage.height), colors::ink);
}

} // namespace

RacePicture::RacePicture(const Game& game, const session::RaceSession& session, const Players& players)
    : m_game(game), m_session(session), m_players(players), m_view(game.art, game.rules, session.state()),
      m_gauges(players.count()) {
    for (std::size_t player = 0; player < players.count(); ++player)
        m_gauges[player].needle = poseOf(player).speed;
    if (session.state().mode == race::Mode::Trial)
        medalSeconds = storage::medalTimesOf(session.run(), game.rules);
}

void RacePicture::afterTick() {
    m_view.afterTick(m_session.keys(), m_session.newEvents());
    for (const race::Event& event : m_session.newEvents()) {
        if (const auto player = m_players.playerIn(event.seat))
            m_gauges[*player].onEvent(m_game.shell.text, m_session.state(), event);
    }
    if (ghost)
        m_gauges.front().timeSplits(m_session.state(), m_session.state().cars[m_players.seatOf(0)], *ghost);
}

void RacePicture::update(float seconds, float racingSeconds, float tickFraction) {
    m_age += seconds;
    // A car that is waiting to resume hangs still, dust and all.
    m_view.update(m_session.state().tick == 0 ? seconds : racingSeconds, tickFraction);
    for (std::size_t player = 0; player < m_players.count(); ++player)
        m_gauges[player].update(seconds, poseOf(player).speed);
}

void RacePicture::draw(Canvas& canvas, const Countdown& countdown, bool covered) {
    const race::RaceState& state = m_session.state();
    std::vector<std::string> names(state.cars.size());
    for (std::size_t seat = 0; seat < names.size(); ++seat)
        names[seat] = driverName(m_game, m_session.run(), seat);
    for (std::size_t player = 0; player < m_players.count(); ++player) {
        const Framing framing = framingOf(canvas.bounds(), player, countdown);
        const Camera camera = m_view.draw(canvas, framing, viewOptionsOf(m_game.shell));
        if (covered) continue;
        const HudContext hud{canvas, m_game.shell,     m_game.rules,   state,  m_players,   names,
                             player, m_gauges[player], poseOf(player), camera, scoreToBeat, medalSeconds};
        if (m_players.count() == 1) {
            drawSoloHud(hud, framing.ghost);
            continue;
        }
        drawSplitHud(hud);
        if (player == 0) continue;
        drawDivider(canvas);
        drawSharedLap(hud);
    }
    if (covered) {
        if (m_players.count() == 2) drawDivider(canvas);
        return;
    }
    drawStartPanels(canvas, countdown);
    if (m_age < 0.18F) fillRect(canvas, canvas.bounds(), colors::ink.faded(ramp(m_age, 0.18F, 0)));
}

std::vector<Rect> RacePicture::keptClear() const {
    if (m_players.count() == 1) return {{330, 0, 620, 650}};
    return {{110, 0, 410, 620}, {760, 0, 410, 620}, {110, 80, 410, 540}, {760, 80, 410, 540}};
}

Framing RacePicture::framingOf(const Rect& bounds, std::size_t player, const Countdown& countdown) const {
    Framing framing{.viewport = bounds, .seat = m_players.seatOf(player), .ghost = ghost ? &*ghost : nullptr};
    if (m_session.state().tick == 0 && countdown.isWaiting()) framing.startLights = countdown.redLights();
    if (m_players.count() == 2) {
        framing.viewport.width = (bounds.width - dividerWidth) / 2;
        if (player == 1) framing.viewport.x = bounds.right() - framing.viewport.width;
        framing.roadX = framing.viewport.middle().x;
        framing.carY = 566;
    }
    return framing;
}

void RacePicture::drawStartPanels(Canvas& canvas, const Countdown& countdown) const {
    const ui::Shell& shell = m_game.shell;
    const race::RaceState& state = m_session.state();
    drawCountdown(canvas, shell, countdown.beatsLeft(), m_players.count() == 2);
    if (m_players.count() == 2) {
        if (state.tick > 0) return;
        drawKeyCard(canvas, shell, 0, 2, {canvas.bounds().x + 6, 360});
        drawKeyCard(canvas, shell, 1, 2, {canvas.bounds().right() - 6 - narrowKeyCardWidth, 360});
        return;
    }
    if (teachesKeys && state.tick < keyCardTicks &&
        std::holds_alternative<race::Person>(state.drivers[m_players.seatOf(0)])) {
        const Canvas::Scope scope(canvas);
        canvas.fade(ramp(real(state.tick), keyCardTicks, keyCardTicks - 40));
        drawKeyCard(canvas, shell, 0, 1, {24, state.road.isCircuit() ? 250.F : 300.F});
    }
    // On a circuit it stands where the corners are called, and so goes at the green light.
    const bool onCircuit = state.road.isCircuit();
    if (m_age < 4 && (!onCircuit || countdown.isWaiting())) {
        const Canvas::Scope scope(canvas);
        canvas.fade(ramp(m_age, 4, 3.6F));
        drawRoadTitle(canvas, onCircuit ? Vec2{470, 642} : Vec2{24, 558}, roadName(m_game, state),
                      roadDetail(m_game, state));
        if (const std::string hint = restartHint(shell); state.mode == race::Mode::Trial && !hint.empty()) {
            const Rect note{onCircuit ? 479.F : 33.F, onCircuit ? 606.F : 522.F,
                            textWidth(canvas, hint, 19) + 36, 30};
            ui::drawPanel(canvas, note);
            drawText(canvas, hint, note.middle(), {19, colors::gold, Align::Middle});
        }
    }
}

} // namespace pothole::scenes
