#include "hud.hpp"
#include "split_screen.hpp"

namespace pothole::view {
namespace {

using namespace gfx;

constexpr float quarterColumnWidth = 124;

/// Who it is and how they are doing, downward from `corner`. Returns where it ends.
float drawQuarterColumn(const HudContext& hud, Vec2 corner) {
    Canvas& canvas = hud.canvas;
    const Rect card{corner.x, corner.y, quarterColumnWidth, 102};
    fillRect(canvas, card, colors::ink.faded(0.88F));
    const Rect badge{card.x, card.y, 34, 48};
    fillRect(canvas, badge, hud.colorOf(hud.seat()));
    drawText(canvas, hud.shell.text("player.short", hud.player + 1), badge.middle() - Vec2{1, 0},
             {20, colors::white, Align::Middle});
    drawPlace(hud, corner + Vec2{42, 26}, 36);
    drawText(canvas, lapText(hud), {card.middle().x, card.y + 62},
             {19, colors::paper, Align::Middle, card.width - 12});
    drawHearts(hud, corner + Vec2{17, 86}, 0.75F);
    return drawHelp(hud, {card.x + 2, card.bottom() + 3, card.width - 4, 19});
}

void drawSpeedChip(const HudContext& hud, const Rect& area) {
    const bool faster = hud.pose().flame > 0.3F || hud.car().inSlipstream;
    ui::drawPanel(hud.canvas, area);
    drawText(hud.canvas, fmt::format("{:.0f}", hud.pose().speed), {area.right() - 54, area.middle().y},
             {26, faster ? colors::cyan : colors::white, Align::Right});
    drawText(hud.canvas, "km/h", {area.right() - 46, area.middle().y + 3}, {15, colors::mist});
}

void drawSpareQuarter(const HudContext& hud) {
    const Vec2 middle = quarterOf(hud.canvas.bounds(), 3).middle();
    if (hud.state.road.isCircuit()) {
        drawMap(hud, Rect::around(middle + Vec2{-150, 10}, 290, 290), nullptr);
    } else {
        drawLapStrip(hud, middle + Vec2{-130, 150}, 270);
    }
    drawRaceClock(hud, {middle.x + 20, middle.y - 162, 270, 44});
    drawStandings(hud, {middle.x + 20, middle.y - 110, 270, 32});
}

/// A panel lets the road ahead show through, as the way out of a hairpin comes under it.
void makeWayForRoad(const HudContext& hud, const Rect& panel) {
    constexpr int metresAhead = 180;
    float nearest = stage.width;
    for (int metres = 0; metres <= metresAhead; metres += 4) {
        const Vec2 at = hud.camera.toStage({hud.pose().at.metres + metres});
        const Vec2 onPanel{std::clamp(at.x, panel.x, panel.right()),
                           std::clamp(at.y, panel.y, panel.bottom())};
        nearest = std::min(nearest, (at - onPanel).length());
    }
    hud.canvas.fade(mix(0.3F, 1, ramp(nearest / (pixelsPerLane * hud.camera.zoom), 0.5F, 1.5F)));
}

} // namespace

void drawSoloPackHud(const HudContext& hud, bool withStandings) {
    Canvas& canvas = hud.canvas;
    const Rect edges = soloEdges(hud);
    const float left = edges.x - 6;
    const float right = edges.right();

    ui::drawPanel(canvas, {left + 2, 22, 222, 76});
    drawPlace(hud, {left + 20, 61}, 62);
    drawText(canvas, fmt::format("/ {}", hud.state.cars.size()), {left + 202, 72},
             {28, colors::mist, Align::Right});
    if (withStandings) {
        const Canvas::Scope scope(canvas);
        makeWayForRoad(hud, {left - 2, 104, 218, 28 * real(hud.state.cars.size())});
        drawStandings(hud, {left - 2, 104, 218, 26});
    }
    drawHelp(hud, {left - 2, 336, 124, 20});
    ui::drawPanel(canvas, {left + 6, 596, 226, 38});
    drawHearts(hud, {left + 59, 615}, 1);
    drawTurbo(hud, {left, 640, 226, 56});

    drawLapClock(hud, {right - 236, 22});
    drawWeather(hud, {right - 247, 117, 240, 36}, true);
    drawNews(hud, {right - 366, 160, 352, 36}, Align::Right, 20, forecastLine(hud));
    drawDial(hud, {right - 92, 604}, 86);
    if (hud.state.road.isCircuit()) {
        drawCornerCall(hud, Rect::around({stage.middle().x, 688}, 290, 46));
        const Rect map{left + 6, 416, 226, 172};
        const Canvas::Scope scope(canvas);
        makeWayForRoad(hud, map);
        drawMap(hud, map, nullptr);
    } else {
        drawLapStrip(hud, {right - 6, 490}, 200);
    }
    const Rect free{left + 246, 0, right - left - 500, stage.height};
    drawWarnings(hud, free);
    drawNameTags(hud, {free.x, 0, free.width, 646},
                 {drawReward(hud), drawFinishCard(hud, {stage.middle().x, 200})});
}

void drawQuarterHud(const HudContext& hud) {
    const Rect& viewport = hud.camera.viewport;
    const Rect area = viewport.overlap(Rect::around(viewport.middle(), 760, viewport.height));
    const bool onLeft = hud.player % 2 == 0;
    const auto outer = [&](float width) { return onLeft ? area.x + 8 : area.right() - 8 - width; };
    const Vec2 middle = area.middle();

    const float below = drawQuarterColumn(hud, {outer(quarterColumnWidth), area.y + 8});
    drawForecastCard(hud, {outer(forecastCardWidth), below + 2});
    drawSpeedChip(hud, {outer(110), area.bottom() - 38, 110, 30});
    if (hud.car().turbos > 0 || hud.car().turboTicks > 0)
        drawTurbo(hud, {outer(164), area.bottom() - 74, 164, 32});
    drawCornerCall(hud, Rect::around({middle.x, area.bottom() - 22}, 220, 26));
    drawNews(hud, Rect::around({middle.x + (onLeft ? 206.F : -206.F), area.bottom() - 23}, 204, 26),
             Align::Middle, 16);

    const Rect free = Rect::around(middle, area.width - 2 * (quarterColumnWidth + 10), area.height);
    drawWarnings(hud, free);
    drawNameTags(hud, {free.x, free.y, free.width, free.height - 76},
                 {drawReward(hud, 17), drawFinishCard(hud, middle - Vec2{0, 80})});
}

void drawSharedHud(const HudContext& hud) {
    const std::size_t players = hud.state.playerCount();
    if (players == 3) {
        drawSpareQuarter(hud);
        return;
    }
    const float x = stage.middle().x;
    if (hud.isPack()) {
        drawRaceClock(hud, {x - 84, 6, 168, 30});
        drawStandings(hud, {x - 84, 39, 168, 21});
    }
    if (hud.state.road.isCircuit()) {
        drawMap(hud, players == 2 ? Rect::around({x, 482}, 120, 112) : Rect::around({x, 510}, 164, 150),
                nullptr);
    } else {
        drawLapStrip(hud, {x, 696}, hud.isPack() ? 230 : 644);
    }
}

} // namespace pothole::view
