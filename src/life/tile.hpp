#pragma once

#include "leaf.hpp"
#include "plane_point.hpp"

#include <array>

namespace pothole::life {

/// A visit computes two generations, so it must see two cells past the tile on every side.
inline constexpr std::size_t tileMargin = 2;
inline constexpr std::size_t tileWidth = 64 - 2 * tileMargin;
inline constexpr std::size_t tileHeight = 32 - 2 * tileMargin;

/// The bits of a row that are the tile's own. The margins are stored as zeros.
inline constexpr std::uint64_t tileColumns = lowBits(tileWidth) << tileMargin;

/// A tile and its neighbours, in reading order.
enum Around : std::size_t { UpLeft, Up, UpRight, Left, Self, Right, DownLeft, Down, DownRight };

inline constexpr std::size_t aroundCount = 9;

struct Tile {
    using Rows = std::array<std::uint64_t, tileHeight>;

    /// The present and the visit before it, in turns. A tile sleeps only when the two are equal.
    alignas(32) std::array<Rows, 2> buffers{};

    /// Never null: where there is no tile, an empty stand-in.
    std::array<Tile*, aroundCount> around{};
    unsigned missingAround = 0;
    bool queued = false;
    PlanePoint place; ///< In tiles.
};

/// Which of a tile's columns differ from before: in its top margin's worth of rows, in all, and at the
/// bottom.
struct TileChanges {
    std::uint64_t top = 0;
    std::uint64_t anywhere = 0;
    std::uint64_t bottom = 0;
};

} // namespace pothole::life
