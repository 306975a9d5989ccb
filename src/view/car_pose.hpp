#pragma once

#include "units.hpp"

#include <array>
#include <optional>

namespace pothole::view {

inline constexpr std::array<gfx::Vec2, 2> rearWheels{{{-16, 28}, {16, 28}}};

/// A racer as it is shown: between two ticks, and with the movements that are only for the eye.
struct CarPose {
    RoadPoint at;
    float speed = 0; ///< km/h.
    float yaw = 0;   ///< Clockwise from square to the lanes.
    float jolt = 0;  ///< 1 at a pothole, dying away.
    float flame = 0; ///< 0 to 1 under a booster, more under a turbo.
    float shake = 0; ///< Pixels, for a camera that follows it.
    bool braking = false;
    bool skidding = false;
    RoadPoint restartLag;         ///< How far a restart has moved it, dying away. A camera glides after it.
    float driftYaw = 0;           ///< The part of the yaw by which its tail has stepped out.
    std::optional<int> driftStep; ///< Of the charge, while it drifts.
    int surgeStep = 0;            ///< Of the drift whose boost it is under.
    float squeal = 0;             ///< Up to 1, on a circuit.
    float height = 0;             ///< 1 at the top of a long jump.
    float wading = 0;             ///< 1 in water.
    float stretch = 1;            ///< The metres of its lane to one of the road's middle.

    /// Where a pixel of its sprite is. y grows towards the tail.
    RoadPoint pointAt(gfx::Vec2 onBody) const {
        const gfx::Vec2 offset = onBody.rotated(yaw);
        return at.moved({offset.x, offset.y / stretch});
    }

    float pixelsPerSecond() const { return speed / 3.6F * pixelsPerMetre; }
};

} // namespace pothole::view
