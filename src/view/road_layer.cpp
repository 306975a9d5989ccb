#include "draw_context.hpp"

namespace pothole::view {
namespace {

using namespace gfx;
using race::Terrain;

constexpr float edgeStart = 162;
constexpr float barrierStart = 212;
constexpr float dashSpacing = 96;

/// The road's own colour under the weather and the snow at its sides.
Color roadTintAt(const DrawContext& view, double metres) {
    const race::Road& road = view.state.road;
    const float wet = sharesAround(road, metres, 30, &race::Section::weather)[race::Weather::Rain];
    const float cold = sharesAround(road, metres, 30, &race::Section::environment)[race::Environment::Snow];
    const Color light = mix(view.light.ambient, colors::white, 0.3F * view.light.darkness);
    return mix(colors::white, rgb(0xb4c0dc), wet) * mix(colors::white, rgb(0xdce6ff), cold) * light;
}

/// A strip whose sprite depends on the road. Where that changes, the next one fades in over a row.
template <class SpriteAt, class TintAt>
void drawStrip(const DrawContext& view, float left, float right, bool opaque, SpriteAt spriteAt,
               TintAt tintAt) {
    view.forEachStep(rowHeight, 0, [&](std::int64_t row, double near) {
        const double far = near + metresPerRow;
        const Sprite& nearSprite = spriteAt(view.surfaceAt(near));
        const Sprite& farSprite = spriteAt(view.surfaceAt(far));
        view.canvas.setOpaque(opaque);
        drawRibbonRow(view, nearSprite, row, {left, right, tintAt(near)}, {left, right, tintAt(far)});
        if (&farSprite == &nearSprite) return;
        view.canvas.setOpaque(false);
        drawRibbonRow(view, farSprite, row, {left, right, colors::none}, {left, right, tintAt(far)});
    });
}

void drawMarkings(const DrawContext& view) {
    const Sprite& dash = view.art.atlas["lane_dash"];
    view.forEachStep(dashSpacing, 30, [&](std::int64_t /*step*/, double metres) {
        if (view.surfaceAt(metres).terrain != Terrain::Asphalt) return;
        for (const float lane : {-1.F, 0.F, 1.F}) {
            const Color paint = (lane == 0 ? rgb(0xe8b23a) : rgb(0xd6d6d2)) * view.roadUserLight();
            view.canvas.sprite(dash, view.camera.at(metres, lane * pixelsPerLane),
                               {paint.faded(0.85F), 1, view.camera.headingAt(metres)});
        }
    });
}

/// Visits the start of each lap in view. Cars stand just behind the first.
template <class Visit>
void forEachLapLine(const DrawContext& view, Visit visit) {
    constexpr double noseRoom = 7.5;
    const race::Road& road = view.state.road;
    const int last = road.lapIndexAt(toFixed(view.camera.farthest() + 10));
    for (int lap = road.lapIndexAt(toFixed(view.camera.nearest() - 30)); lap <= last; ++lap) {
        if (view.state.isEndless() || lap <= view.state.laps)
            visit(lap, toDouble(road.lapStart(lap)) + noseRoom);
    }
}

} // namespace

void drawRoad(const DrawContext& view) {
    const RaceArt& art = view.art;
    const Canvas::Scope scope(view.canvas);
    view.canvas.setSmooth(view.options.fine);
    const auto surface = [&](const race::Surface& at) -> const Sprite& { return art.roads[at.terrain]; };
    drawStrip(view, -roadHalfWidth, roadHalfWidth, true, surface,
              [&](double at) { return roadTintAt(view, at); });
    // Kerbs and rails are bright, thin and slanted: without filtering they show steps.
    view.canvas.setSmooth(true);
    const Sprite& snowyEdge = art.atlas["edge_snow"];
    const auto edge = [&](const race::Surface& at) -> const Sprite& {
        const bool snowy = at.terrain == Terrain::Asphalt && at.environment == race::Environment::Snow;
        return snowy ? snowyEdge : art.edges[at.terrain];
    };
    const auto barrier = [&](const race::Surface& at) -> const Sprite& {
        return art.barriers[at.environment];
    };
    const auto light = [&](double /*metres*/) {
        return mix(view.light.ambient, colors::white, 0.15F * view.light.darkness);
    };
    for (const float side : {-1.F, 1.F}) {
        drawStrip(view, edgeStart * side, (edgeStart + snowyEdge.source.width) * side, false, edge, light);
        drawStrip(view, barrierStart * side, (barrierStart + art.barriers.values[0].source.width) * side,
                  false, barrier, light);
    }
    drawMarkings(view);
    forEachLapLine(view, [&](int /*lap*/, double metres) {
        view.canvas.sprite(art.atlas["finish_line"], view.camera.at(metres), {view.roadUserLight()});
    });
}

void drawGantries(const DrawContext& view, int lightsOn) {
    forEachLapLine(view, [&](int lap, double metres) {
        for (std::size_t i = 0; i < 8; ++i) {
            const float side = i % 2 == 0 ? -1 : 1;
            const double place = metres + 9.5 * static_cast<double>(i - i % 2) / 2 - 14;
            const float cheer = 1.5F * view.wave(2.5, static_cast<double>(i) / 3);
            view.canvas.sprite(view.art.crowds[i % view.art.crowds.size()],
                               view.camera.at(place, (256 + cheer) * side),
                               {.tint = view.roadUserLight(), .stretch = {side, 1}});
        }
        // See-through, because nothing may hide the road.
        const Vec2 at = view.camera.at(metres + 6);
        view.canvas.sprite(view.art.atlas["gantry"], at, {view.roadUserLight().faded(lap == 0 ? 1 : 0.8F)});
        if (lap > 0) return;
        constexpr int lamps = 5;
        for (int lamp = 0; lamp < lamps; ++lamp) {
            const Vec2 place = at + Vec2{real(lamp - lamps / 2) * 21.5F - 1, -4};
            const Color color = lightsOn > lamps ? colors::green : colors::red;
            view.canvas.sprite(view.art.atlas["disc_small"], place,
                               {lamp < lightsOn ? color : colors::slate, 0.7F});
            if (lamp < lightsOn)
                view.canvas.sprite(view.art.atlas["glow"], place, {color.glowing(0.6F), 0.7F});
        }
    });
}

} // namespace pothole::view
