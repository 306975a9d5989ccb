#pragma once

#include "pothole/base/random.hpp"
#include "pothole/life/geometry.hpp"

#include <cstddef>
#include <cstdint>

namespace pothole::life {

/// A place counted from the top left corner of the plane. Without signs, finding the square or the tile
/// that holds it is a plain shift or division.
struct PlanePoint {
    std::uint64_t x = 0;
    std::uint64_t y = 0;

    friend PlanePoint operator+(PlanePoint a, PlanePoint b) { return {a.x + b.x, a.y + b.y}; }
    friend PlanePoint operator-(PlanePoint a, PlanePoint b) { return {a.x - b.x, a.y - b.y}; }
    bool operator==(const PlanePoint&) const = default;
};

struct PlanePointHash {
    std::size_t operator()(PlanePoint point) const {
        return base::scramble(base::scramble(point.x) + point.y);
    }
};

/// Where cell (0, 0) lies. The middle of the plane is cell (0, 1), as in macrocell files, so that their
/// trees load without being cut up.
inline constexpr PlanePoint originPoint{std::uint64_t{1} << 63U, (std::uint64_t{1} << 63U) - 1};

inline PlanePoint pointOf(Cell cell) {
    return PlanePoint{static_cast<std::uint64_t>(cell.x), static_cast<std::uint64_t>(cell.y)} + originPoint;
}

inline Cell cellAt(PlanePoint point) {
    const PlanePoint offset = point - originPoint;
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
inline PlanePoint offsetOf(std::size_t quadrant, int level) {
    const std::uint64_t half = sideOf(level - 1);
    return {quadrant % 2 * half, quadrant / 2 * half};
}

/// The quadrant that holds `point` within its square of `level`.
inline std::size_t quadrantOf(PlanePoint point, int level) {
    const std::uint64_t half = sideOf(level - 1);
    return ((point.x & half) != 0 ? 1U : 0U) + ((point.y & half) != 0 ? 2U : 0U);
}

} // namespace pothole::life
