#pragma once

#include "road_curve.hpp"

namespace pothole::view {

/// Maps between the road and the screen, for one frame of one view. The world is drawn in pixels of the art,
/// round an origin that the camera puts on the stage at its zoom.
struct Camera {
    const RoadCurve& curve;
    double metres; ///< Of the origin, along the road.
    double x;      ///< Of the origin, as `curve` counts it.
    gfx::Rect viewport;
    gfx::Vec2 origin;
    float zoom;

    gfx::Vec2 toWorld(RoadPoint point) const { return at(point.metres, point.lane * pixelsPerLane); }
    gfx::Vec2 toStage(RoadPoint point) const { return origin + toWorld(point) * zoom; }
    RoadPoint toRoad(gfx::Vec2 onStage) const;

    /// `across` is in pixels to the right of the road's middle.
    gfx::Vec2 at(double distance, float across = 0) const {
        return {static_cast<float>(curve.middleAt(distance) - x) + across, yOf(distance)};
    }
    /// The rotation that lines something up with the road.
    float headingAt(double distance) const { return std::atan(curve.slopeAt(distance)); }

    /// The viewport, in the world's coordinates.
    gfx::Rect visible() const;
    /// Where the road leaves the view, behind and ahead.
    double nearest() const { return metresAt(visible().bottom()); }
    double farthest() const { return metresAt(visible().y); }

    float yOf(double distance) const { return static_cast<float>(metres - distance) * pixelsPerMetre; }
    double metresAt(float y) const { return metres - static_cast<double>(y / pixelsPerMetre); }
};

} // namespace pothole::view
