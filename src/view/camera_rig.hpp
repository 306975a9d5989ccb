#pragma once

#include "camera.hpp"
#include "car_pose.hpp"
#include "pothole/gfx/canvas.hpp"
#include "pothole/storage/ghost.hpp"

namespace pothole::view {

/// A ghost that drives a medal's time.
struct MedalGhost {
    race::Medal medal;
    storage::Ghost ghost;
};

/// Where on the canvas a view goes, and whom it follows.
struct Framing {
    gfx::Rect viewport;
    float roadX = gfx::stage.middle().x;
    float carY = 596;
    std::size_t seat = 0;
    std::optional<double> heldAt; ///< Metres: stay there, and let the cars go by.
    const storage::Ghost* ghost = nullptr;
    int startLights = 6;  ///< 0 to 5 red ones, or 6 for green.
    float roadRoom = 350; ///< How far to either side of `roadX` a circuit's road ahead may be.
    std::span<const MedalGhost> medalGhosts;
};

/// Carries a camera after one car. It follows the road's heading, and never the car's.
class CameraRig {
public:
    /// It starts settled on the car.
    CameraRig(const RoadShape& shape, const race::SightTuning& sight, const CarPose& pose);

    /// A lazy camera turns later and half as fast, for players whom turning makes ill.
    void follow(const CarPose& pose, float seconds, bool lazy);

    /// `tremble` moves the whole picture.
    Camera aim(const CarPose& pose, const Framing& framing, gfx::Vec2 tremble) const;

private:
    /// What must be in view, seen from the road's middle with `heading` up.
    gfx::Rect roadAhead(double metres, float length, double heading) const;
    /// Metres of road: what the rules promise, and at least a second's worth.
    float promised(const CarPose& pose) const;
    double headingAhead(double metres, bool lazy) const;
    Camera::Placement onOpenRoad(const CarPose& pose, const Framing& framing) const;
    Camera::Placement onCircuit(const CarPose& pose, const Framing& framing) const;

    const RoadShape& m_shape;
    float m_sight;
    float m_pullBack; ///< 1 at 200 km/h.
    double m_heading;
    gfx::Rect m_framed; ///< A generous `roadAhead`, eased, so that the zoom need not hurry.
};

/// The distance that a camera after this car is at.
double followedMetres(const CarPose& pose);

} // namespace pothole::view
