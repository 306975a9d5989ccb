#pragma once

#include <compare>
#include <cstdint>
#include <string>

namespace pothole::life {

/// A count of cells in 128 bits, which is enough for the whole plane.
class Population {
public:
    constexpr Population() = default;
    constexpr Population(std::uint64_t count) : m_low(count) {}

    constexpr Population& operator+=(Population other) {
        m_low += other.m_low;
        m_high += other.m_high + (m_low < other.m_low ? 1 : 0);
        return *this;
    }

    friend Population operator*(Population a, Population b);

    auto operator<=>(const Population&) const = default;

    double approximate() const { return static_cast<double>(m_high) * 0x1p64 + static_cast<double>(m_low); }

    /// Exact, in decimal digits.
    std::string toString() const;

private:
    std::uint64_t m_high = 0;
    std::uint64_t m_low = 0;
};

} // namespace pothole::life
