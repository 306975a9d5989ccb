#include "camera.hpp"

namespace pothole::view {
namespace {

gfx::Rect worldOf(const Camera::Placement& placement) {
    const gfx::Vec2 corner = (placement.viewport.corner() - placement.origin) * (1 / placement.zoom);
    return {corner.x, corner.y, placement.viewport.width / placement.zoom,
            placement.viewport.height / placement.zoom};
}

} // namespace

Camera::Camera(const RoadShape& road, const Placement& placement)
    : shape(road), metres(placement.metres), centre(placement.centre), heading(placement.heading),
      viewport(placement.viewport), origin(placement.origin), zoom(placement.zoom),
      m_right{gfx::real(std::cos(heading)), gfx::real(std::sin(heading))}, m_visible(worldOf(placement)),
      m_nearest(lastInView(-1)), m_farthest(lastInView(1)) {}

GroundPoint Camera::toGround(gfx::Vec2 onStage) const {
    const gfx::Vec2 point = (onStage - origin) * (1 / zoom);
    return centre + m_right * point.x + gfx::Vec2{-m_right.y, m_right.x} * point.y;
}

double Camera::lastInView(double way) const {
    constexpr double longestStride = 8;
    constexpr double shortestStride = 0.01;
    constexpr double furthest = 240; // A whole small circuit can be in view.
    double along = 0;
    for (double stride = longestStride; stride > shortestStride && along < furthest;) {
        if (shows({metres + way * (along + stride)})) {
            along += stride;
        } else {
            stride /= 2;
        }
    }
    return metres + way * along;
}

} // namespace pothole::view
