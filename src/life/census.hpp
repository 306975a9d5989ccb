#pragma once

#include "leaf.hpp"
#include "plane_point.hpp"
#include "pothole/life/pattern.hpp"

#include <algorithm>

namespace pothole::life {

/// Blocks of 64 x 64 cells are the measure of a pattern's live area.
inline constexpr int blockLevel = 6;

/// How many live cells a square has, and where.
struct Census {
    Population population;

    /// The corners of their box, from the square's own corner.
    PlanePoint first{~std::uint64_t{0}, ~std::uint64_t{0}};
    PlanePoint last;

    /// How many blocks hold any of them.
    double liveBlocks = 0;

    /// The leaf must not be empty.
    static Census of(const Leaf& leaf);

    /// Takes in a part of the square, which must not be empty.
    void add(const Census& part, PlanePoint offset) {
        population += part.population;
        first = {std::min(first.x, part.first.x + offset.x), std::min(first.y, part.first.y + offset.y)};
        last = {std::max(last.x, part.last.x + offset.x), std::max(last.y, part.last.y + offset.y)};
        liveBlocks += part.liveBlocks;
    }

    /// For a census of the whole plane.
    Summary summary(Generation generation) const;
};

} // namespace pothole::life
