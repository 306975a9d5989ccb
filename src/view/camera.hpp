#pragma once

#include "road_shape.hpp"

namespace pothole::view {

/// Maps between the road, the ground and the screen, for one frame of one view.
///
/// The world is drawn in pixels of the art, turned with the camera: `toWorld`. The canvas then puts the
/// world's origin on the stage, at the camera's zoom. What is drawn over the world, as the HUD is, uses
/// `toStage`.
class Camera {
public:
    struct Placement {
        double metres;      ///< The distance along the road that it watches.
        GroundPoint centre; ///< The world's origin.
        double heading;     ///< The way on the ground that is up on the screen.
        gfx::Rect viewport;
        gfx::Vec2 origin; ///< Of the world, on the stage.
        float zoom;
    };

    Camera(const RoadShape& road, const Placement& placement);

    const RoadShape& shape;
    double metres;
    GroundPoint centre;
    double heading;
    gfx::Rect viewport;
    gfx::Vec2 origin;
    float zoom;

    /// Turns a step on the ground into one in the world.
    gfx::Vec2 turned(gfx::Vec2 step) const {
        return {dot(step, m_right), dot(step, {-m_right.y, m_right.x})};
    }
    gfx::Vec2 toWorld(GroundPoint point) const { return turned(point - centre); }
    gfx::Vec2 toWorld(RoadPoint point) const { return toWorld(shape.toGround(point)); }
    gfx::Vec2 toStage(RoadPoint point) const { return origin + toWorld(point) * zoom; }
    GroundPoint toGround(gfx::Vec2 onStage) const;
    /// The nearest part of the road, which on a circuit may be far along the lap.
    RoadPoint toRoad(gfx::Vec2 onStage) const { return shape.locate(toGround(onStage)).point; }

    /// The rotation on the screen that lines something up with the lanes.
    float headingAt(double distance) const { return gfx::real(shape.directionAt(distance) - heading); }
    /// The rotation of something that stands square to the line across the road: a car with no yaw, or a
    /// gantry. It differs only in a bend of the open road.
    float facingAt(double distance) const { return gfx::real(shape.at(distance).heading - heading); }

    /// The viewport, in the world.
    const gfx::Rect& visible() const { return m_visible; }
    /// Whether a point is in view, or within `reach` pixels of the art of it.
    bool shows(RoadPoint point, float reach = 0) const {
        return m_visible.grown(reach).contains(toWorld(point));
    }

    /// Where the road's middle first leaves the view, behind and ahead. It may come into view again further
    /// on.
    double nearest() const { return m_nearest; }
    double farthest() const { return m_farthest; }

    /// Visits (number, metres) every `spacing` pixels along whichever parts of the road have their middle
    /// within `reach` of the view.
    template <class Visit>
    void forEachStep(float spacing, float reach, Visit visit) const {
        const gfx::Rect area = m_visible.grown(reach);
        shape.forEachStepNear(spacing, toGround(viewport.middle()),
                              gfx::Vec2{area.width, area.height}.length() / 2,
                              [&](std::int64_t number, double distance) {
                                  if (shows({distance}, reach)) visit(number, distance);
                              });
    }

private:
    double lastInView(double way) const;

    gfx::Vec2 m_right;
    gfx::Rect m_visible;
    double m_nearest;
    double m_farthest;
};

} // namespace pothole::view
