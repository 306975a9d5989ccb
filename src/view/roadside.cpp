#include "draw_context.hpp"
#include "pothole/gfx/wash.hpp"

namespace pothole::view {
namespace {

using namespace gfx;

constexpr float largestProp = 150; ///< How far outside the view a prop may stand and still show.

/// Keeps the layers' random numbers apart.
enum class PropLayer : std::uint8_t { Flat, Field, Verge };

/// Scenery changes over some metres, not along a line.
const Scenery& sceneryNear(const DrawContext& view, double metres, Noise& noise) {
    const double place = metres + static_cast<double>(noise.spread(12));
    const race::Level& level = view.rules.level(view.state.levelAt(toFixed(place)));
    return view.art.scenery(level, view.surfaceAt(place).environment);
}

bool isTaken(const DrawContext& view, double metres, float across, float radius) {
    const auto covers = [&](const Landmark& landmark) {
        const float along = real(std::abs(landmark.metres - metres)) * pixelsPerMetre - radius;
        return landmark.isBridge ? along < 290 : along < 345 && across > 0 && across - radius < 640;
    };
    return std::ranges::any_of(view.landmarks, covers);
}

/// One prop or none in each cell of a grid over the world, thicker in some parts than in others.
void scatter(const DrawContext& view, PropLayer layer, float spacing) {
    const auto seed = static_cast<std::uint64_t>(view.state.seed);
    view.forEachStep(spacing, largestProp + spacing, [&](std::int64_t row, double rowMetres) {
        view.forEachColumn(spacing, largestProp + spacing, [&](std::int64_t column, float x) {
            Noise noise(seed, layer, row, column);
            const double metres =
                rowMetres + static_cast<double>(noise.between(0, 0.45F) * spacing / pixelsPerMetre);
            const Vec2 at{x + noise.between(0, 0.45F) * spacing, view.camera.yOf(metres)};
            const Scenery& scenery = sceneryNear(view, metres, noise);
            const SpriteBag& bag = layer == PropLayer::Flat ? scenery.flat : scenery.field;
            const float patch =
                smoothNoise(static_cast<double>(row) / 3, seed + static_cast<std::uint64_t>(column >> 1));
            const float density =
                layer == PropLayer::Flat ? 0.8F : scenery.fieldDensity * (0.45F + 1.1F * patch);
            if (bag.empty() || !noise.chance(density)) return;

            const Sprite& prop = noise.pick(bag);
            const float across = at.x - view.camera.at(metres).x;
            const float banks = (layer == PropLayer::Flat ? 235.F : 300.F) +
                                (across < 0 ? 80 * canalWidthAt(view, metres) : 0);
            if (std::abs(across) - prop.anchor.x < banks || isTaken(view, metres, across, prop.anchor.y))
                return;
            view.canvas.sprite(prop, at, {view.light.ambient, noise.between(0.9F, 1.08F)});
        });
    });
}

void lineVerges(const DrawContext& view) {
    const auto seed = static_cast<std::uint64_t>(view.state.seed);
    view.forEachStep(62, largestProp, [&](std::int64_t step, double stepMetres) {
        for (const int side : {-1, 1}) {
            Noise noise(seed, PropLayer::Verge, step, side);
            const double metres = stepMetres + static_cast<double>(noise.spread(1.6F));
            const Scenery& scenery = sceneryNear(view, metres, noise);
            const float run = smoothNoise(static_cast<double>(step) / 6, seed + (side < 0 ? 11 : 12));
            if (scenery.verge.empty() || !noise.chance(scenery.vergeDensity * (0.35F + run))) continue;

            const Sprite& prop = noise.pick(scenery.verge);
            const float across = real(side) * (222 + prop.anchor.x * 0.72F + noise.between(0, 18));
            const base::Fixed place = toFixed(metres + 15);
            const bool inCrowd =
                place - view.state.road.lapStart(view.state.road.lapIndexAt(place)) < 48 && place > 0;
            if (inCrowd || isTaken(view, metres, across, prop.anchor.y)) continue;
            view.canvas.sprite(prop, view.camera.at(metres, across),
                               {view.light.ambient, noise.between(0.88F, 1.05F)});
        }
    });
}

void placeSigns(const DrawContext& view) {
    const Atlas& atlas = view.art.atlas;
    view.forEachStep(250 * pixelsPerMetre, 40, [&](std::int64_t /*step*/, double metres) {
        if (metres > 0)
            view.canvas.sprite(atlas["km_stone"], view.camera.at(metres, 240), {view.roadUserLight(), 1.15F});
    });
    // On the outside of a hard bend, pointing the way, from a little before it.
    view.forEachStep(150, 40, [&](std::int64_t /*step*/, double metres) {
        const float bend = toFloat(view.surfaceAt(metres + 25).bend);
        if (std::abs(bend) < 0.45F) return;
        const float way = bend < 0 ? -1 : 1;
        view.canvas.sprite(atlas["chevron_sign"], view.camera.at(metres, -236 * way), {.stretch = {way, 1}});
    });
}

void lightLamps(const DrawContext& view) {
    if (view.light.darkness < 0.05F) return;
    const Atlas& atlas = view.art.atlas;
    const Color warm = rgb(0xffd08a);
    view.forEachStep(270, 140, [&](std::int64_t step, double metres) {
        const float side = step % 2 == 0 ? -1 : 1;
        const Vec2 head = view.camera.at(metres, 194 * side);
        fillGlow(view.canvas, head, {120, 120}, warm.glowing(0.46F * view.light.darkness));
        view.canvas.sprite(atlas["street_lamp"], view.camera.at(metres, 226 * side),
                           {.tint = view.roadUserLight(), .stretch = {side, 1}});
        view.canvas.sprite(atlas["glow"], head, {warm.glowing(view.light.darkness), 0.6F});
    });
}

} // namespace

void drawRoadside(const DrawContext& view) {
    const Canvas::Scope scope(view.canvas);
    view.canvas.setSmooth(view.options.fine);
    scatter(view, PropLayer::Flat, 210);
    scatter(view, PropLayer::Field, 150);
    lineVerges(view);
    placeSigns(view);
    lightLamps(view);
}

} // namespace pothole::view
