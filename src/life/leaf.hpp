#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace pothole::life {

inline constexpr int leafLevel = 4;
inline constexpr std::size_t leafSide = 16;

/// 16 x 16 cells. Here and in every other row of bits, the lowest bit is the leftmost cell.
struct Leaf {
    std::array<std::uint16_t, leafSide> rows{};

    /// Four rows to a word.
    std::array<std::uint64_t, 4> words() const { return std::bit_cast<std::array<std::uint64_t, 4>>(rows); }

    bool operator==(const Leaf& other) const {
        const auto a = words();
        const auto b = other.words();
        return ((a[0] ^ b[0]) | (a[1] ^ b[1]) | (a[2] ^ b[2]) | (a[3] ^ b[3])) == 0;
    }
};

/// A word with its lowest `count` bits set, for a count from 1 to 64.
constexpr std::uint64_t lowBits(std::uint64_t count) {
    return ~std::uint64_t{0} >> (64 - count);
}

} // namespace pothole::life
