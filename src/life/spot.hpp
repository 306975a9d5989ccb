#pragma once

#include "pothole/base/random.hpp"
#include "pothole/life/geometry.hpp"

#include <cstddef>
#include <cstdint>

namespace pothole::life {

/// A place counted from the top left corner of the plane. Without signs, finding the square or the tile
/// that holds it is a plain shift or division.
struct Spot {
    std::uint64_t x = 0;
    std::uint64_t y = 0;

    friend Spot operator+(Spot a, Spot b) { return {a.x + b.x, a.y + b.y}; }
    friend Spot operator-(Spot a, Spot b) { return {a.x - b.x, a.y - b.y}; }
    bool operator==(const Spot&) const = default;
};

struct SpotHash {
    std::size_t operator()(Spot spot) const { return base::scramble(base::scramble(spot.x) + spot.y); }
};

/// Where cell (0, 0) lies. The middle of the plane is cell (0, 1), as in macrocell files, so that their
/// trees load without being cut up.
inline constexpr Spot originSpot{std::uint64_t{1} << 63U, (std::uint64_t{1} << 63U) - 1};

inline Spot spotOf(Cell cell) {
    return Spot{static_cast<std::uint64_t>(cell.x), static_cast<std::uint64_t>(cell.y)} + originSpot;
}

inline Cell cellAt(Spot spot) {
    const Spot offset = spot - originSpot;
    return {static_cast<std::int64_t>(offset.x), static_cast<std::int64_t>(offset.y)};
}

/// A square of level n has 2^n cells a side.
constexpr std::uint64_t sideOf(int level) {
    return std::uint64_t{1} << static_cast<unsigned>(level);
}

/// The four quarters of a square, in the order in which they are stored.
enum Quadrant : std::size_t { NorthWest, NorthEast, SouthWest, SouthEast };

inline constexpr std::size_t quadrantCount = 4;

constexpr std::size_t oppositeOf(std::size_t quadrant) {
    return SouthEast - quadrant;
}

/// Where a quadrant starts within a square of `level`.
inline Spot offsetOf(std::size_t quadrant, int level) {
    const std::uint64_t half = sideOf(level - 1);
    return {quadrant % 2 * half, quadrant / 2 * half};
}

/// The quadrant that holds `spot` within its square of `level`.
inline std::size_t quadrantOf(Spot spot, int level) {
    const std::uint64_t half = sideOf(level - 1);
    return ((spot.x & half) != 0 ? 1U : 0U) + ((spot.y & half) != 0 ? 2U : 0U);
}

} // namespace pothole::life
