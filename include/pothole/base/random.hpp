#pragma once

#include "pothole/base/fixed.hpp"

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>

namespace pothole::base {

/// PCG32. The standard distributions differ between libraries, so the bounded draws are our own.
/// Draw once per statement: the order in which arguments are evaluated differs between compilers.
struct Random {
    std::uint64_t state = 0;
    std::uint64_t increment = 1;

    /// Generators with the same seed but different streams are unrelated.
    static Random seeded(std::uint64_t seed, std::uint64_t stream = 0);

    std::uint32_t next();

    /// 0 to bound - 1, each equally likely.
    std::uint32_t below(std::uint32_t bound);

    /// Both ends included.
    int between(int low, int high);
    Fixed between(Fixed low, Fixed high);
    /// These would be cut to whole numbers.
    template <class Low, class High>
        requires std::floating_point<Low> || std::floating_point<High>
    Fixed between(Low, High) = delete;

    bool chance(Fixed probability);

    /// An index, drawn in proportion to its weight. At least one weight must be positive.
    std::size_t weighted(std::span<const int> weights);

    bool operator==(const Random&) const = default;
};

/// From the system, and too large to be worked out by trying every one.
std::uint64_t unguessableSeed();

/// Scrambles a number so that neighbouring inputs give unrelated outputs (SplitMix64's finaliser).
constexpr std::uint64_t scramble(std::uint64_t value) {
    value = (value ^ (value >> 30U)) * 0xbf58476d1ce4e5b9U;
    value = (value ^ (value >> 27U)) * 0x94d049bb133111ebU;
    return value ^ (value >> 31U);
}

/// FNV-1a over the bytes, scrambled.
std::uint64_t hashBytes(std::span<const char> bytes);

} // namespace pothole::base
