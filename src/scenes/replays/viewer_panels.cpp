#include "viewer_panels.hpp"

#include "../wording.hpp"
#include "pothole/base/text.hpp"
#include "pothole/race/standings.hpp"
#include "pothole/ui/menu.hpp"
#include "replay/positions.hpp"
#include "replays.hpp"

namespace pothole::scenes {
namespace {

using namespace gfx;

constexpr float widestTitle = 440;
constexpr ui::Spacing standingRows{{26, 140, 226, 28}, {0, 30}};

constexpr auto trustColors = base::enumTable<Trust, Color>({
    {Trust::Checking, colors::mist},
    {Trust::Verified, colors::green},
    {Trust::Partly, colors::gold},
    {Trust::OtherRules, colors::gold},
    {Trust::False, rgb(0xff7b72)},
});

/// A finished car's time, or else how long ago the leader was where it is.
std::string gapFigure(const view::HudContext& hud, const replay::Recording& recording, std::size_t seat,
                      std::size_t leader) {
    const race::Car& car = hud.state.cars[seat];
    if (const auto finish = hud.state.finishTick(car)) return timeText(hud.shell.text, *finish);
    const auto passed = replay::tickOfPassing(recording, leader, car.distance);
    if (seat == leader || !passed) return "";
    const int gap = std::max(hud.state.tick - *passed, 0);
    return "+" + decimalText(hud.shell.text, base::Fixed(gap) / race::ticksPerSecond, 1);
}

void drawFollowedStandings(const view::HudContext& hud, const replay::Recording& recording) {
    const std::vector<std::size_t> order = standings(hud.state);
    if (order.size() == 1) return;
    for (std::size_t place = 0; place < order.size(); ++place) {
        drawStandingRow(hud, standingRows[place], static_cast<int>(place) + 1, order[place],
                        gapFigure(hud, recording, order[place], order.front()));
    }
}

void drawKey(const view::HudContext& hud, const Rect& area, bool isHeld, Color lit) {
    fillRounded(hud.canvas, area.moved({0, 3}), 6, colors::black.faded(0.45F));
    fillRounded(hud.canvas, area.moved({0, isHeld ? 2.F : 0.F}), 6, isHeld ? lit : colors::slate);
}

/// Laid out like the arrow keys.
void drawHeldKeys(const view::HudContext& hud, Vec2 corner, race::Command keys) {
    constexpr float side = 38;
    const auto capAt = [&](float column, float row) {
        return Rect{corner.x + 42 * column, corner.y + 43 * row, side, side};
    };
    for (const auto& [area, isHeld, turn, lit] :
         {std::tuple(capAt(1, 0), keys.accelerate, 0.F, colors::green),
          std::tuple(capAt(1, 1), keys.brake, pi, rgb(0xff7b72)),
          std::tuple(capAt(0, 1), keys.left, -pi / 2, colors::gold),
          std::tuple(capAt(2, 1), keys.right, pi / 2, colors::gold)}) {
        drawKey(hud, area, isHeld, lit);
        hud.canvas.sprite(hud.sprite("arrow"), area.middle() + Vec2{0, isHeld ? 2.F : 0.F},
                          {isHeld ? colors::ink : colors::mist, 0.75F, turn});
    }
    const Rect turbo{corner.x + 134, corner.y + 43, 68, side};
    const bool isReady = hud.car().turbos > 0 || hud.car().turboTicks > 0;
    const Color bolt = isReady ? colors::cyan : colors::mist;
    drawKey(hud, turbo, keys.turbo, colors::cyan);
    hud.canvas.sprite(hud.sprite("bolt"), turbo.middle(), {keys.turbo ? colors::ink : bolt, 0.85F});
}

void drawDriverCard(const view::HudContext& hud, const Game& game, race::Command keys) {
    const Rect card{24, 404, 230, 170};
    fillRounded(hud.canvas, card, 12, colors::ink.faded(0.88F));
    fillCircle(hud.canvas, card.corner() + Vec2{21, 23}, 7, hud.colorOf(hud.seat()));
    const float model = drawText(hud.canvas, carName(game, hud.car().model.name),
                                 {card.right() - 14, card.y + 24}, {17, colors::mist, Align::Right, 76});
    drawText(hud.canvas, hud.driverNames[hud.seat()], card.corner() + Vec2{35, 23},
             {22, colors::paper, Align::Left, card.width - 57 - model});
    if (hud.car().hp) drawHearts(hud, card.corner() + Vec2{24, 53}, 0.8F);
    drawHeldKeys(hud, card.corner() + Vec2{14, 76}, keys);
}

void drawScoreChip(const view::HudContext& hud, const Rect& area) {
    ui::drawPanel(hud.canvas, area);
    drawText(hud.canvas, hud.label("hud.score"), {area.x + 17, area.middle().y}, {17, colors::mist});
    drawText(hud.canvas, scoreText(hud.car().score.total()), {area.right() - 15, area.middle().y},
             {24, colors::gold, Align::Right, 130});
}

} // namespace

void drawReplayTitle(Canvas& canvas, const Game& game, const Playback& playback, Trust trust) {
    const base::Translator& text = game.shell.text;
    const race::RaceState& state = playback.state();
    const std::string road = base::upperCase(roadName(game, state));
    const std::string detail =
        contestOf(game, playback.player().replay().label, state.mode) + " · " + roadDetail(game, state);
    const float width = std::clamp(std::max(textWidth(canvas, road, 28), textWidth(canvas, detail, 17)) + 1,
                                   190.F, widestTitle);
    ui::drawPanel(canvas, {30, 22, width + 36, 76});
    drawText(canvas, road, {48, 48}, {28, colors::paper, Align::Left, width});
    drawText(canvas, detail, {44, 79}, {17, colors::gold, Align::Left, width});

    const std::string verdict = nameIn(text, "replay.trust", trust);
    const Rect badge{22, 103, std::min(textWidth(canvas, verdict, 17), 300.F) + 48, 28};
    ui::drawPanel(canvas, badge);
    fillCircle(canvas, {badge.x + 19, badge.middle().y}, 5, trustColors[trust]);
    drawText(canvas, verdict, {badge.x + 32, badge.middle().y}, {17, trustColors[trust], Align::Left, 300});
}

void drawReplayHud(Canvas& canvas, const Game& game, const Playback& playback, const view::Camera& camera) {
    const race::RaceState& state = playback.state();
    const replay::Replay& replay = playback.player().replay();
    const std::vector<std::string> names = driverNamesIn(game, state, replay.label);
    const view::HudContext hud{.canvas = canvas,
                               .shell = game.shell,
                               .rules = game.rules,
                               .state = state,
                               .presenter = playback.presenter(),
                               .driverNames = names,
                               .gauges = playback.gauges(),
                               .camera = camera,
                               .watchedSeat = playback.seat()};
    const Rect reward = drawReward(hud);
    if (state.cars.size() > 1)
        drawNameTags(hud, {336, 0, 660, 560}, {reward, {30, 22, widestTitle + 36, 76}});
    drawFollowedStandings(hud, replay.recording);
    drawDriverCard(hud, game, playback.player().keys()[playback.seat()]);

    drawLapClock(hud, {1014, 22});
    const bool hasScore = state.mode != race::Mode::Pack && state.mode != race::Mode::Trial;
    if (hasScore) drawScoreChip(hud, {1003, 117, 240, 36});
    drawNews(hud, {886, hasScore ? 160.F : 117.F, 352, 36}, Align::Right, 20);
    if (state.road.isCircuit()) {
        drawMap(hud, {1050, 244, 206, 168}, nullptr);
    } else {
        drawLapStrip(hud, {1240, 410}, 190);
    }
    drawDial(hud, {1180, 498}, 76);
}

std::optional<std::size_t> seatInStandingsAt(const race::RaceState& state, Vec2 point) {
    const std::vector<std::size_t> order = standings(state);
    for (std::size_t place = 0; place < order.size(); ++place) {
        if (standingRows[place].grown(1).contains(point)) return order[place];
    }
    return std::nullopt;
}

} // namespace pothole::scenes
