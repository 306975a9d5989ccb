#include "pothole/life/render.hpp"

#include "quad.hpp"

#include <algorithm>
#include <cmath>

namespace pothole::life {
namespace {

/// Turns a row of cells into counts of live cells, one for each group of 2^zoom, each in its group's bits.
unsigned countInGroups(unsigned row, unsigned zoom) {
    if (zoom >= 1) row = (row & 0x5555U) + ((row >> 1U) & 0x5555U);
    if (zoom >= 2) row = (row & 0x3333U) + ((row >> 2U) & 0x3333U);
    if (zoom >= 3) row = (row & 0x0f0fU) + ((row >> 4U) & 0x0f0fU);
    return row;
}

/// Walks down the tree no further than the size of a pixel, since each square knows its population.
class Painter {
public:
    Painter(const Viewport& viewport, Picture& picture)
        : m_zoom(static_cast<unsigned>(std::clamp(viewport.zoom, 0, largestZoom))),
          m_origin(pixelOf(pointOf(viewport.corner))), m_size{viewport.width, viewport.height},
          m_shadePerCell(std::ldexp(254, -2 * static_cast<int>(m_zoom))), m_picture(picture) {
        picture.corner = cellAt({m_origin.x << m_zoom, m_origin.y << m_zoom});
        picture.density.assign(viewport.width * viewport.height, 0);
    }

    void paint(const Quad& quad, int level, PlanePoint corner) {
        ++m_picture.squaresVisited;
        const PlanePoint first = pixelOf(corner + quad.census().first);
        const PlanePoint last = pixelOf(corner + quad.census().last);
        if (first == last) {
            shade(first, quad.census().population.approximate());
        } else if (!overlaps(first.x, last.x, m_origin.x, m_size.x) ||
                   !overlaps(first.y, last.y, m_origin.y, m_size.y)) {
            return;
        } else if (level == leafLevel) {
            paintLeaf(quad.leaf(), pixelOf(corner));
        } else {
            for (std::size_t q = 0; q < quadrantCount; ++q) {
                if (const QuadPtr& child = quad.children()[q])
                    paint(*child, level - 1, corner + offsetOf(q, level));
            }
        }
    }

private:
    static bool overlaps(std::uint64_t first, std::uint64_t last, std::uint64_t origin, std::uint64_t size) {
        return last >= origin && (first <= origin || first - origin < size);
    }

    PlanePoint pixelOf(PlanePoint point) const { return {point.x >> m_zoom, point.y >> m_zoom}; }

    void paintLeaf(const Leaf& leaf, PlanePoint firstPixel) {
        const std::size_t group = std::size_t{1} << m_zoom;
        const std::size_t pixels = leafSide >> m_zoom;
        const auto groupBits = static_cast<unsigned>(lowBits(group));
        for (std::size_t y = 0; y < pixels; ++y) {
            // Even and odd groups are summed apart, which leaves each sum the room of its neighbour.
            constexpr std::array evenGroups{0x5555U, 0x3333U, 0x0f0fU, 0x00ffU};
            std::array<unsigned, 2> sums{};
            for (std::size_t row = y * group; row < (y + 1) * group; ++row) {
                const unsigned counts = countInGroups(leaf.rows[row], m_zoom);
                sums[0] += counts & evenGroups[m_zoom];
                sums[1] += (counts >> group) & evenGroups[m_zoom];
            }
            const unsigned sumBits = groupBits << group | groupBits;
            for (std::size_t x = 0; x < pixels && (sums[0] | sums[1]) != 0; ++x) {
                if (const unsigned count = sums[x % 2] & sumBits) shade(firstPixel + PlanePoint{x, y}, count);
                sums[x % 2] >>= 2 * group;
            }
        }
    }

    void shade(PlanePoint pixel, double liveCells) {
        const PlanePoint at = pixel - m_origin;
        if (at.x >= m_size.x || at.y >= m_size.y) return;
        m_picture.density[at.y * m_size.x + at.x] = static_cast<std::uint8_t>(1 + liveCells * m_shadePerCell);
    }

    unsigned m_zoom;
    PlanePoint m_origin; // In pixels, like m_size.
    PlanePoint m_size;
    double m_shadePerCell;
    Picture& m_picture;
};

} // namespace

Picture render(const Pattern& pattern, const Viewport& viewport) {
    Picture picture;
    Painter painter(viewport, picture);
    if (pattern.tree()) painter.paint(*pattern.tree(), planeLevel, {});
    return picture;
}

} // namespace pothole::life
