#include "hud.hpp"
#include "pothole/race/scoring.hpp"

// Panels stand beside the road or behind the car, never over the road ahead.
namespace pothole::view {
namespace {

using namespace gfx;

constexpr TextStyle caption{.size = 17, .color = colors::mist};

void drawScorePanel(const HudContext& hud, Vec2 corner) {
    Canvas& canvas = hud.canvas;
    const race::ScoreTuning& tuning = hud.rules.tuning.score;
    const race::Score& score = hud.car().score;
    ui::drawPanel(canvas, {corner.x, corner.y, 240, 132});
    drawText(canvas, hud.label("hud.score"), corner + Vec2{24, 23}, caption);
    drawText(canvas, scoreText(score.points.whole()), corner + Vec2{19, 58},
             {46, colors::gold, Align::Left, 160});
    const int multiplier = race::multiplier(score, tuning);
    const Vec2 ring = corner + Vec2{208, 58};
    strokeArc(canvas, ring, 21, 3, 0, 2 * pi, colors::slate);
    strokeArc(canvas, ring, 21, 3, 0, 2 * pi * toFloat(multiplierProgress(score, tuning)), colors::gold);
    drawText(canvas, fmt::format("×{}", multiplier), ring - Vec2{1, 0},
             {23, multiplier > 1 ? colors::gold : colors::mist, Align::Middle});
    drawHearts(hud, corner + Vec2{27, 105}, 1);
}

void drawClockPanel(const HudContext& hud, Vec2 corner) {
    Canvas& canvas = hud.canvas;
    const race::RaceState& state = hud.state;
    ui::drawPanel(canvas, {corner.x, corner.y, 240, 132});
    drawText(canvas, hud.label("hud.time"), corner + Vec2{24, 23}, caption);
    drawText(canvas, timeText(hud.shell.text, state.tick), corner + Vec2{20, 50},
             {.size = 33, .maxWidth = 200});
    drawText(canvas, hud.label("hud.distance"), corner + Vec2{15, 82}, caption);
    drawText(canvas, kilometresText(hud.shell.text, hud.car().distance), corner + Vec2{11, 109},
             {.size = 33, .maxWidth = 200});
    drawText(canvas, lapText(hud), corner + Vec2{230, 23}, {19, colors::gold, Align::Right, 105});
    if (state.laysFreshRoad()) {
        drawText(canvas, hud.label("hud.level", state.levelAt(hud.car().distance)), corner + Vec2{222, 82},
                 {17, colors::gold, Align::Right, 90});
    }
}

void drawStanding(const HudContext& hud, Vec2 corner, const storage::Ghost* ghost) {
    const auto rival = nearestRival(hud);
    if (!rival) return;
    ui::drawPanel(hud.canvas, {corner.x, corner.y, 240, 58});
    drawPlace(hud, corner + Vec2{14, 29}, 34);
    const int lead = (hud.car().distance - hud.state.cars[*rival].distance).whole();
    drawText(hud.canvas, hud.driverNames[*rival], corner + Vec2{228, 17},
             {18, rgb(0x7db6ff), Align::Right, 120});
    drawText(hud.canvas, hud.shell.text(lead < 0 ? "hud.rival_ahead" : "hud.rival_behind", std::abs(lead)),
             corner + Vec2{224, 41}, {17, colors::paper, Align::Right, 140});

    const auto ghostTick = ghost && hud.state.tick > 0 ? ghost->tickAt(hud.car().distance) : std::nullopt;
    if (!ghostTick) return;
    const int gap = hud.state.tick - *ghostTick;
    ui::drawPanel(hud.canvas, {corner.x - 9, corner.y + 66, 240, 36});
    drawText(hud.canvas, hud.label("hud.ghost"), corner + Vec2{8, 84}, caption);
    drawText(hud.canvas, timeGapText(hud.shell.text, gap), corner + Vec2{216, 84},
             {24, gap <= 0 ? colors::green : rgb(0xff7b72), Align::Right});
}

void drawScoreToBeat(const HudContext& hud, Vec2 corner) {
    if (!hud.scoreToBeat) return;
    const bool beaten = hud.car().score.total() > *hud.scoreToBeat;
    ui::drawPanel(hud.canvas, {corner.x, corner.y, 240, 36});
    drawText(hud.canvas, hud.label("hud.best"), corner + Vec2{17, 18}, caption);
    drawText(hud.canvas, scoreText(*hud.scoreToBeat), corner + Vec2{225, 18},
             {24, beaten ? colors::green : colors::paper, Align::Right, 130});
}

/// In a narrow view the car can get under a gauge, which then lets it show through.
void makeWayForCar(const HudContext& hud, float gaugeX) {
    hud.canvas.fade(mix(0.4F, 1, ramp(std::abs(hud.carOnStage().x - gaugeX), 70, 100)));
}

void drawChips(const HudContext& hud, const Rect& first, bool onLeft) {
    const Canvas::Scope scope(hud.canvas);
    makeWayForCar(hud, first.middle().x);
    drawWeather(hud, first, false);
    const Rect chip = first.moved({0, 38});
    const race::Score& score = hud.car().score;
    ui::drawPanel(hud.canvas, chip);
    drawText(hud.canvas, scoreText(score.points.whole()), {chip.x + 12, chip.middle().y},
             {22, colors::gold, Align::Left, 78});
    drawText(hud.canvas, fmt::format("×{}", multiplier(score, hud.rules.tuning.score)),
             {chip.right() - 10, chip.middle().y}, {18, colors::mist, Align::Right});
    const float turboWidth = hud.car().turbos > 0 ? 164 : chip.width;
    drawTurbo(hud, {onLeft ? chip.right() - turboWidth : chip.x, 620, turboWidth, 36});
}

/// The clock comes first here, and the score does not count.
void drawTrialPanels(const HudContext& hud, float left, float right, const storage::Ghost* ghost) {
    Canvas& canvas = hud.canvas;
    ui::drawPanel(canvas, {left - 6, 22, 226, 44});
    drawHearts(hud, {left + 47, 44}, 1);
    drawTimesToBeat(hud, {left - 8, 74}, 226, ghost);

    drawLapClock(hud, {right - 236, 22});
    drawWeather(hud, {right - 247, 117, 240, 36}, true);
    drawSplit(hud, {right - 254, 160, 240, 40});
}

} // namespace

Rect soloEdges(const HudContext& hud) {
    const Rect edges = hud.camera.viewport.overlap(stage.grown(200));
    return {edges.x + 30, edges.y, edges.width - 58, edges.height};
}

void drawSoloHud(const HudContext& hud, const storage::Ghost* ghost) {
    const Rect& viewport = hud.camera.viewport;
    const float left = soloEdges(hud).x;
    const float right = soloEdges(hud).right();
    const bool onCircuit = hud.state.road.isCircuit();
    // Only a circuit's road can turn in under the panels.
    drawWarnings(hud, onCircuit ? Rect{left + 240, 0, right - left - 490, stage.height} : viewport);
    if (hud.state.mode == race::Mode::Trial) {
        drawTrialPanels(hud, left, right, ghost);
    } else {
        drawScorePanel(hud, {left, 22});
        drawStanding(hud, {left - 17, 162}, ghost);
        drawScoreToBeat(hud, {left - 15, 162});
        drawClockPanel(hud, {right - 240, 22});
        drawWeather(hud, {right - 255, 162, 240, 36}, true);
    }
    drawNews(hud, {right - 374, 206, 352, 36}, Align::Right, 20, forecastLine(hud));
    if (onCircuit) {
        drawMap(hud, {left - 6, 456, 226, 174}, ghost);
        drawCornerCall(hud, Rect::around({viewport.middle().x, 688}, 290, 46));
    } else {
        drawLapStrip(hud, {right - 6, 490}, 200);
    }
    drawTurbo(hud, {left - 6, 640, 226, 56});
    drawDial(hud, {right - 92, 604}, 86);
    drawReward(hud);
}

void drawSplitHud(const HudContext& hud) {
    Canvas& canvas = hud.canvas;
    const bool onLeft = hud.player == 0;
    const Rect area =
        hud.camera.viewport.overlap(Rect::around(hud.camera.viewport.middle(), 760, stage.height));
    const Rect bar{area.x + 16, 662, area.width - 32, 50};
    const float y = bar.middle().y;

    ui::drawPanel(canvas, bar);
    drawPlace(hud, {bar.x + 14, y}, 32);
    drawText(canvas, hud.shell.text("player.short", hud.player + 1), {bar.x + 88, y},
             {21, mix(hud.colorOf(hud.seat()), colors::white, 0.2F)});
    drawHearts(hud, {bar.x + 138, y}, 0.82F);
    // On a circuit a banner takes their place, since the corner's arrow has its own.
    if (!hud.gauges.banner || !hud.state.road.isCircuit()) {
        drawText(canvas, lapText(hud), {bar.right() - 238, y}, {22, colors::paper, Align::Right, 104});
        drawText(canvas, kilometresText(hud.shell.text, hud.car().distance), {bar.right() - 130, y},
                 {22, colors::paper, Align::Right, 98});
    }
    drawText(canvas, timeText(hud.shell.text, hud.state.tick), {bar.right() - 16, y},
             {28, colors::paper, Align::Right, 104});

    {
        const Canvas::Scope scope(canvas);
        const Vec2 dial{onLeft ? area.x + 66 : area.right() - 66, 598};
        makeWayForCar(hud, dial.x);
        drawDial(hud, dial, 58);
    }
    drawChips(hud, {onLeft ? area.right() - 136 : area.x + 10, 544, 126, 33}, onLeft);
    const Vec2 behindCar{area.middle().x + (onLeft ? -24.F : 24.F), 636};
    drawCornerCall(hud, Rect::around(behindCar + Vec2{0, 3}, 230, 34));
    const Vec2 news = hud.state.road.isCircuit() ? Vec2{bar.right() - 234, y} : behindCar;
    drawNews(hud, Rect::around(news, hud.state.road.isCircuit() ? 226 : 320, 28), Align::Middle, 18);
    drawForecastCard(hud, {onLeft ? area.x + 6 : area.right() - 6 - forecastCardWidth, 60});
    const Rect& viewport = hud.camera.viewport;
    drawWarnings(hud, {viewport.x, viewport.y, viewport.width, bar.y - viewport.y});
    const Rect reward = drawReward(hud);
    if (!hud.isPack()) return;
    drawHelp(hud, {onLeft ? area.x + 8 : area.right() - 132, 196, 124, 20});
    drawNameTags(hud, {area.x + (onLeft ? 130.F : 76.F), 0, area.width - 206, 540},
                 {reward, drawFinishCard(hud, {area.middle().x, 200})});
}

} // namespace pothole::view
