#include "water.hpp"

#include "pothole/gfx/wash.hpp"
#include "stretch.hpp"

namespace pothole::view {
namespace {

using namespace gfx;

constexpr Color deepWater = rgb(0x2f8cc0).faded(0.68F);
constexpr Color shallowWater = rgb(0x8fcfe4).faded(0.6F);
constexpr float shoreWidth = 20;
constexpr std::size_t depthPoints = 6;

/// Pixels from the road's middle to a shore. Water that reaches the road's edge runs on under the barrier.
float shoreAt(const race::Strip& water, const Station& station, double metres, float side) {
    const float shore = side * toFloat(side < 0 ? water.left() : water.right()) * pixelsPerLane;
    const float wobble = 10 * smoothNoise(metres / 5, side < 0 ? 3 : 4);
    return side * (wobble + (shore < station.edge - 1 ? shore : station.edge + barrierOffset + 8));
}

/// Points from shore to shore. Towards its ends a pool rounds off, and there its shore wavers along the road.
std::array<PatchCorner, depthPoints + 4> waterAcross(const Stretch& stretch, const Cut& cut,
                                                     const race::Strip& water) {
    const auto isDry = [&](double stations) {
        const double along = stations * stretch.site.shape.metresPerStation();
        return !stretch.site.surfaceAt(cut.metres - along).water ||
               !stretch.site.surfaceAt(cut.metres + along).water;
    };
    const bool atEnd = isDry(0.5);
    const float left = shoreAt(water, cut, cut.metres, -1);
    const float right = shoreAt(water, cut, cut.metres, 1);
    const float shallows = std::min(shoreWidth, (right - left) / 5);
    float inset = isDry(1.5) ? 0.3F * shallows : 0;
    if (atEnd) inset = 1.1F * shallows;
    const Vec2 forward{cut.right.y, -cut.right.x};
    const auto point = [&](float across, Color color) {
        const float waver = 26 * smoothNoise(static_cast<double>(across) / 50, 5) - 13;
        return PatchCorner{cut.across(across) + forward * waver, {}, color};
    };
    std::array<PatchCorner, depthPoints + 4> points{point(left + inset - 3, colors::none),
                                                    point(left + inset, shallowWater)};
    for (std::size_t i = 0; i < depthPoints; ++i) {
        const float across =
            mix(left + inset + shallows, right - inset - shallows, real(i) / (depthPoints - 1));
        points[i + 2] = point(across, atEnd ? shallowWater : deepWater);
    }
    points[depthPoints + 2] = point(right - inset, shallowWater);
    points[depthPoints + 3] = point(right - inset + 3, colors::none);
    return points;
}

} // namespace

void layWater(const Stretch& stretch) {
    for (const Slice& slice : stretch.slices) {
        if (!slice.surface.water) continue;
        const auto near = waterAcross(stretch, slice.near, *slice.surface.water);
        const auto far = waterAcross(stretch, slice.far, *slice.surface.water);
        for (std::size_t i = 0; i + 1 < near.size(); ++i)
            stretch.block.add(Layer::Water, untextured(), {far[i], far[i + 1], near[i], near[i + 1]});
    }
}

void drawRipples(const DrawContext& view) {
    if (view.state.road.lap(0).shapes().empty()) return;
    const Sprite& ripple = view.art.atlas["ripple"];
    view.camera.forEachStep(13, 250, [&](std::int64_t number, double metres) {
        const auto water = view.surfaceAt(metres).water;
        if (!water || !view.surfaceAt(metres - 1).water || !view.surfaceAt(metres + 1).water) return;
        const Station station = view.camera.shape.at(metres);
        const float left = shoreAt(*water, station, metres, -1) + 28;
        const float right = shoreAt(*water, station, metres, 1) - 28;
        for (int i = 0; real(i) * 260 < right - left; ++i) {
            const double cycle = view.time * 0.6 + static_cast<double>(Noise(number, i).unit());
            const float age = real(cycle - std::floor(cycle));
            Noise noise(number, i, floorToInteger(cycle));
            const float across = std::clamp(noise.between(left, right) + 36 * (age - 0.5F), left, right);
            view.canvas.sprite(ripple, view.camera.toWorld(station.across(across)),
                               {(rgb(0xe4f6ff) * view.roadUserLight()).faded(0.7F * std::sin(pi * age)),
                                noise.between(0.6F, 1.05F), view.camera.facingAt(metres)});
        }
    });
}

} // namespace pothole::view
