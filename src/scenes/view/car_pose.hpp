#pragma once

#include "outlook.hpp"

namespace pothole::scenes {

/// A racer as it is shown: between two ticks, and with the movements that are only for the eye.
struct CarPose {
    double metres = 0;
    float across = 0; ///< Pixels to the right of the road's middle.
    float speed = 0;  ///< km/h.
    float yaw = 0;
    float jolt = 0;  ///< 1 at a pothole, dying away.
    float flame = 0; ///< 0 to 1 under a booster, more under a turbo.
    bool braking = false;
    bool skidding = false;

    /// A point on the car, as metres along the road and pixels across it. y grows towards the tail.
    std::pair<double, float> pointAt(gfx::Vec2 onBody) const {
        const gfx::Vec2 turned = onBody.rotated(yaw);
        return {metres - static_cast<double>(turned.y / pixelsPerMetre), across + turned.x};
    }

    float pixelsPerSecond() const { return speed / 3.6F * pixelsPerMetre; }
};

void drawRacer(const Outlook& view, const race::Car& car, const CarPose& pose);
void drawGhost(const Outlook& view, std::string_view model, double metres, float across, float yaw);

/// `secondsOn` is how far the picture is ahead of the last tick.
void drawTraffic(const Outlook& view, float secondsOn);

} // namespace pothole::scenes
