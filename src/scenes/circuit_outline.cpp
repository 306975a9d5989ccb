#include "circuit_outline.hpp"

#include "pothole/gfx/shapes.hpp"
#include "pothole/race/circuit.hpp"
#include "view/units.hpp"

namespace pothole::scenes {

using namespace gfx;

namespace {

Rect boundsOf(const std::vector<Vec2>& points) {
    const auto [left, right] = std::ranges::minmax(points, {}, &Vec2::x);
    const auto [top, bottom] = std::ranges::minmax(points, {}, &Vec2::y);
    return {left.x, top.y, right.x - left.x, bottom.y - top.y};
}

} // namespace

CircuitOutline::CircuitOutline(const std::vector<race::Section>& sections) : m_points(1) {
    constexpr int degreesPerPiece = 8;
    race::PlanePoint start;
    for (const race::Section& section : sections) {
        const int pieces = abs(section.turn).whole() / degreesPerPiece + 1;
        for (int piece = 1; piece <= pieces; ++piece) {
            const auto at = driveOn(start, section.length * piece / pieces, section.turn * piece / pieces);
            m_points.push_back({view::toFloat(at.x), -view::toFloat(at.y)});
        }
        start = driveOn(start, section.length, section.turn);
    }
    // The places that it is drawn in are wide, so a tall circuit lies on its side.
    if (const Rect upright = boundsOf(m_points); upright.height > upright.width) {
        for (Vec2& point : m_points) point = {-point.y, point.x};
    }
    m_bounds = boundsOf(m_points);
}

void CircuitOutline::draw(Canvas& canvas, const Rect& area, float lineWidth) const {
    const Rect room = area.grown(-2 * lineWidth);
    const float scale = std::min(room.width / m_bounds.width, room.height / m_bounds.height);
    const auto placed = [&](Vec2 point) { return room.middle() + (point - m_bounds.middle()) * scale; };
    for (const auto& [width, color] :
         {std::pair(lineWidth * 2.2F, colors::slate), std::pair(lineWidth, colors::paper)}) {
        for (std::size_t index = 1; index < m_points.size(); ++index) {
            const Vec2 from = placed(m_points[index - 1]);
            const Vec2 to = placed(m_points[index]);
            // A little too long, so that no gap opens on the outside of a corner.
            const Vec2 overlap = (to - from) * (0.08F * width / std::max((to - from).length(), 0.1F));
            strokeLine(canvas, from - overlap, to + overlap, width, color);
        }
    }
    const Vec2 start = placed(m_points[0]);
    const Vec2 ahead = m_points[1] * (lineWidth / std::max(m_points[1].length(), 0.1F));
    const Vec2 right{-ahead.y, ahead.x};
    fillPolygon(canvas, std::array{start + ahead * 3, start + right * 1.9F, start - right * 1.9F},
                colors::gold);
}

} // namespace pothole::scenes
