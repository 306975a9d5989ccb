#include "camera.hpp"

namespace pothole::view {

RoadPoint Camera::toRoad(gfx::Vec2 onStage) const {
    const gfx::Vec2 point = (onStage - origin) * (1 / zoom);
    const double distance = metresAt(point.y);
    return {distance, (point.x - at(distance).x) / pixelsPerLane};
}

gfx::Rect Camera::visible() const {
    const gfx::Vec2 corner = (viewport.corner() - origin) * (1 / zoom);
    return {corner.x, corner.y, viewport.width / zoom, viewport.height / zoom};
}

} // namespace pothole::view
