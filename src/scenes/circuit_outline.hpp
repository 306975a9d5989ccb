#pragma once

#include "pothole/gfx/canvas.hpp"
#include "pothole/race/road.hpp"

namespace pothole::scenes {

/// A circuit seen from above, with its start line and the way round.
class CircuitOutline {
public:
    explicit CircuitOutline(const std::vector<race::Section>& sections);

    /// As large as fits.
    void draw(gfx::Canvas& canvas, const gfx::Rect& area, float lineWidth) const;

private:
    std::vector<gfx::Vec2> m_points; // Metres, from the start line.
    gfx::Rect m_bounds;
};

} // namespace pothole::scenes
