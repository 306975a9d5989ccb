#pragma once

#include "base/fixed_real.hpp"
#include "pothole/gfx/geometry.hpp"

#include <cmath>

namespace pothole::view {

/// The scale of the art. Cars are drawn larger than life: a lane is as wide as nine metres are long.
inline constexpr float pixelsPerMetre = 9;
inline constexpr float pixelsPerLane = 84;
/// Whatever is this high shows twice as large.
inline constexpr float eyeHeight = 1000;
/// Over the ground, towards the sun.
inline constexpr gfx::Vec2 sunward{-0.66F, -0.75F};

/// A place on or beside the road, as the rules count it.
struct RoadPoint {
    double metres = 0;
    float lane = 0;

    /// Moved by pixels of the art, as on a sprite that faces along the road: x to the right, y backward.
    RoadPoint moved(gfx::Vec2 pixels) const {
        return {metres - static_cast<double>(pixels.y / pixelsPerMetre), lane + pixels.x / pixelsPerLane};
    }
};

using base::toDouble;
using base::toFixed;

inline float toFloat(base::Fixed value) {
    return static_cast<float>(toDouble(value));
}

inline std::int64_t floorToInteger(double value) {
    return static_cast<std::int64_t>(std::floor(value));
}

/// From 0 up to `count`, also for a negative index.
inline std::int64_t wrapped(std::int64_t index, std::int64_t count) {
    return (index % count + count) % count;
}

} // namespace pothole::view
