#include "camera_rig.hpp"

namespace pothole::view {

void CameraRig::follow(const CarPose& pose, float seconds) {
    m_pullBack = gfx::mix(m_pullBack, pose.speed / 200, gfx::easeShare(seconds, 0.35F));
}

Camera CameraRig::aim(const race::Road& road, const race::Tuning& tuning, const CarPose& pose,
                      const Framing& framing, gfx::Vec2 tremble) {
    const double metres = framing.heldAt.value_or(pose.at.metres + pose.restartLag.metres);
    m_curve.follow(road, tuning, metres);

    // Never closer than shows the road that the rules promise. With speed it pulls back from there.
    const float closest =
        (framing.carY - framing.viewport.y) / (toFloat(tuning.sight.ahead) * pixelsPerMetre);
    const float pullBack = framing.heldAt ? 1 : m_pullBack;
    const float zoom =
        closest * (1 - 0.045F * std::min(pullBack, 1.F) - 0.2F * std::clamp(pullBack - 1, 0.F, 0.5F));

    // It looks into the bend, but never so far that the car would leave a narrow view.
    const double carX =
        m_curve.middleAt(metres) +
        (framing.heldAt ? 0 : static_cast<double>((pose.at.lane + pose.restartLag.lane) * pixelsPerLane));
    const double leading =
        (m_curve.middleAt(metres) + m_curve.middleAt(metres + 20) + m_curve.middleAt(metres + 40)) / 3;
    const auto room = static_cast<double>(framing.viewport.width / 2 / zoom - 70);
    const double x = std::clamp(std::lerp(leading, carX, 0.12), carX - room, carX + room);

    return {m_curve, metres, x, framing.viewport, gfx::Vec2{framing.roadX, framing.carY} + tremble, zoom};
}

} // namespace pothole::view
