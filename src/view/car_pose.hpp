#pragma once

#include "units.hpp"

namespace pothole::view {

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
    RoadPoint restartLag; ///< How far a restart has moved it, dying away. A camera glides after it.

    /// Where a pixel of its sprite is. y grows towards the tail.
    RoadPoint pointAt(gfx::Vec2 onBody) const { return at.moved(onBody.rotated(yaw)); }

    float pixelsPerSecond() const { return speed / 3.6F * pixelsPerMetre; }
};

} // namespace pothole::view
