#include "water.hpp"

#include "pothole/gfx/wash.hpp"
#include "stretch.hpp"

namespace pothole::view {
namespace {

using namespace gfx;

constexpr Color deepWater = rgb(0x2f86b8).faded(0.8F);
constexpr Color shallowWater = rgb(0x9fd8ea).faded(0.72F);
constexpr float shoreWidth = 20;
constexpr double shoreMetres = 2.5;

/// Pixels from the road's middle to a shore. Water that reaches the road's edge runs on under the barrier.
float shoreAt(const race::Strip& water, const Station& station, double metres, float side) {
    const float shore = side * toFloat(side < 0 ? water.left() : water.right()) * pixelsPerLane;
    const float wobble = 10 * smoothNoise(metres / 5, side < 0 ? 3 : 4);
    return side * (wobble + (shore < station.edge - 1 ? shore : station.edge + barrierOffset + 8));
}

} // namespace

void layWater(const Stretch& stretch) {
    for (const Slice& slice : stretch.slices) {
        const auto& water = slice.surface.water;
        if (!water) continue;
        // From shore to shore, in the depths and at the two ends of the pool.
        const auto across = [&](const Cut& cut) {
            const bool atEnd = !stretch.site.surfaceAt(cut.metres - shoreMetres / 2).water ||
                               !stretch.site.surfaceAt(cut.metres + shoreMetres / 2).water;
            const float inset = atEnd ? shoreWidth / 2 : 0;
            const float left = shoreAt(*water, cut, cut.metres, -1) + inset;
            const float right = shoreAt(*water, cut, cut.metres, 1) - inset;
            const float shallows = std::min(shoreWidth, (right - left) / 2);
            const Color middle = atEnd ? shallowWater : deepWater;
            return std::array<std::pair<float, Color>, 6>{{{left - 3, colors::none},
                                                           {left, shallowWater},
                                                           {left + shallows, middle},
                                                           {right - shallows, middle},
                                                           {right, shallowWater},
                                                           {right + 3, colors::none}}};
        };
        const auto near = across(slice.near);
        const auto far = across(slice.far);
        for (std::size_t i = 0; i + 1 < near.size(); ++i) {
            const auto corner = [](const Cut& cut, const std::pair<float, Color>& at) {
                return PatchCorner{cut.across(at.first), {}, at.second};
            };
            stretch.block.add(Layer::Water, untextured(),
                              {corner(slice.far, far[i]), corner(slice.far, far[i + 1]),
                               corner(slice.near, near[i]), corner(slice.near, near[i + 1])});
        }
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
