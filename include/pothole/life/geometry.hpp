#pragma once

#include <compare>
#include <cstdint>

namespace pothole::life {

using Generation = std::uint64_t;

inline constexpr Generation lastGeneration = Generation{1} << 60U;

/// x grows to the right and y downward.
struct Cell {
    std::int64_t x = 0;
    std::int64_t y = 0;

    auto operator<=>(const Cell&) const = default;
};

/// A rectangle of cells, both corners included.
struct Box {
    Cell min;
    Cell max;

    std::uint64_t width() const {
        return static_cast<std::uint64_t>(max.x) - static_cast<std::uint64_t>(min.x) + 1;
    }
    std::uint64_t height() const {
        return static_cast<std::uint64_t>(max.y) - static_cast<std::uint64_t>(min.y) + 1;
    }
    bool operator==(const Box&) const = default;
};

/// How far from the origin a cell may be placed. Life spreads by at most a cell a generation, so what starts
/// within reach stays within reach and inside 64 bits, and the engines never have to look for an edge.
constexpr std::int64_t reachAt(Generation generation) {
    return (std::int64_t{1} << 62U) + static_cast<std::int64_t>(generation);
}

constexpr bool isWithinReach(Cell cell, Generation generation) {
    const std::int64_t reach = reachAt(generation);
    return cell.x >= -reach && cell.x <= reach && cell.y >= -reach && cell.y <= reach;
}

} // namespace pothole::life
