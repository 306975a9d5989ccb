#pragma once

#include "view/road_shape.hpp"
#include "view/scenery/thing.hpp"

namespace pothole::view {

/// An Outline where it lies on the ground.
class Footprint {
public:
    Footprint(const Outline& outline, GroundPoint origin, float angle, float scale);

    GroundPoint middle() const { return m_middle; }
    float radius() const { return m_half.length() + m_rounding; }

    /// Its point that is nearest to another, or that one itself if it covers it.
    GroundPoint nearestTo(GroundPoint point) const;
    /// Two that only touch do not.
    bool overlaps(const Footprint& other) const;
    /// Its middle, and eight points round its rim.
    std::array<GroundPoint, 9> samples() const;

private:
    gfx::Vec2 across() const { return {-m_axis.y, m_axis.x}; }
    float halfBreadthAlong(gfx::Vec2 way) const;

    gfx::Vec2 m_axis;
    GroundPoint m_middle;
    gfx::Vec2 m_half;
    float m_rounding;
};

} // namespace pothole::view
