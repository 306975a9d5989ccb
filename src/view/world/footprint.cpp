#include "footprint.hpp"

namespace pothole::view {

using gfx::Vec2;

Footprint::Footprint(const Outline& outline, GroundPoint origin, float angle, float scale)
    : m_axis(Vec2{1, 0}.rotated(angle)),
      m_middle(origin + (m_axis * outline.core.middle().x + across() * outline.core.middle().y) * scale),
      m_half(Vec2{outline.core.width, outline.core.height} * (scale / 2)),
      m_rounding(outline.rounding * scale) {}

GroundPoint Footprint::nearestTo(GroundPoint point) const {
    const Vec2 to = point - m_middle;
    const Vec2 onCore = m_axis * std::clamp(dot(to, m_axis), -m_half.x, m_half.x) +
                        across() * std::clamp(dot(to, across()), -m_half.y, m_half.y);
    const float beyond = (to - onCore).length();
    return beyond <= m_rounding ? point : m_middle + mix(onCore, to, m_rounding / beyond);
}

float Footprint::halfBreadthAlong(Vec2 way) const {
    return m_half.x * std::abs(dot(way, m_axis)) + m_half.y * std::abs(dot(way, across())) + m_rounding;
}

// Two convex shapes are apart if their shadows on some line are.
bool Footprint::overlaps(const Footprint& other) const {
    constexpr float touching = 3;
    const Vec2 apart = other.m_middle - m_middle;
    const float distance = apart.length();
    if (distance > radius() + other.radius()) return false;
    return std::ranges::none_of(
        std::array{apart * (1 / std::max(distance, 1.F)), m_axis, across(), other.m_axis, other.across()},
        [&](Vec2 way) {
            return std::abs(dot(apart, way)) + touching > halfBreadthAlong(way) + other.halfBreadthAlong(way);
        });
}

std::array<GroundPoint, 9> Footprint::samples() const {
    std::array<GroundPoint, 9> points;
    auto* point = points.data();
    for (const float x : {-1.F, 0.F, 1.F}) {
        for (const float y : {-1.F, 0.F, 1.F}) {
            const float rim = m_rounding / std::max(Vec2{x, y}.length(), 1.F);
            *point++ = m_middle + m_axis * (x * (m_half.x + rim)) + across() * (y * (m_half.y + rim));
        }
    }
    return points;
}

} // namespace pothole::view
