#pragma once

#include "leaf.hpp"
#include "tile.hpp"

#include <span>

/// Conway's rule itself, on the widest vectors that the processor has.
namespace pothole::life::kernel {

inline constexpr std::size_t mostTilesAtOnce = 8;

/// The middle of a square of four leaves, 0 to 8 generations on.
Leaf stepLeaves(const Leaf& northWest, const Leaf& northEast, const Leaf& southWest, const Leaf& southEast,
                int generations);

/// Fills each tile's other buffer with buffer `present` one or two generations on.
void stepTiles(std::span<Tile* const> tiles, std::size_t present, int generations,
               std::span<TileChanges> changes);

} // namespace pothole::life::kernel
