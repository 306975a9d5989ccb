#pragma once

#include "camera.hpp"
#include "car_pose.hpp"
#include "pothole/gfx/canvas.hpp"
#include "pothole/storage/ghost.hpp"

namespace pothole::view {

/// Where on the canvas a view goes, and whom it follows.
struct Framing {
    gfx::Rect viewport;
    float roadX = gfx::stage.middle().x;
    float carY = 596;
    std::size_t seat = 0;
    std::optional<double> heldAt; ///< Metres: stay there, and let the cars go by.
    const storage::Ghost* ghost = nullptr;
    int startLights = 6; ///< 0 to 5 red ones, or 6 for green.
};

/// Carries a camera after one car.
class CameraRig {
public:
    void follow(const CarPose& pose, float seconds);

    /// `tremble` moves the whole picture. The camera is good until the next call.
    Camera aim(const race::Road& road, const race::Tuning& tuning, const CarPose& pose,
               const Framing& framing, gfx::Vec2 tremble);

private:
    RoadCurve m_curve;
    float m_pullBack = 0;
};

} // namespace pothole::view
