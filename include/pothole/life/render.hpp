#pragma once

#include "pothole/life/pattern.hpp"

#include <cstddef>
#include <cstdint>
#include <vector>

namespace pothole::life {

inline constexpr int largestZoom = 62;

/// A window on the plane. Each pixel stands for a square of 2^zoom cells a side.
struct Viewport {
    Cell corner; ///< A cell of the top left pixel.
    int zoom = 0;
    std::size_t width = 0;
    std::size_t height = 0;
};

struct Picture {
    /// The first cell of the top left pixel. Pixels lie on a fixed grid, so that panning never makes them
    /// shimmer, and this is the viewport's corner moved up and left onto that grid.
    Cell corner;

    /// Row by row: 0 where no cell is alive, else from 1 (hardly any) to 255 (all).
    std::vector<std::uint8_t> density;

    /// What the picture cost. It is bounded by the number of pixels, whatever the population.
    std::size_t squaresVisited = 0;
};

Picture render(const Pattern& pattern, const Viewport& viewport);

} // namespace pothole::life
