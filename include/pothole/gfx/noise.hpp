#pragma once

#include "pothole/base/random.hpp"
#include "pothole/gfx/geometry.hpp"

#include <vector>

namespace pothole::gfx {

/// Random numbers for looks alone. The same keys always give the same sequence, so scenery needs no memory.
class Noise {
public:
    template <class... Keys>
    explicit Noise(Keys... keys) {
        ((m_state = base::scramble(m_state + step + static_cast<std::uint64_t>(keys))), ...);
    }

    /// From 0 up to but not including 1.
    float unit() { return real(base::scramble(m_state += step) >> 40U) / real(1U << 24U); }
    float between(float low, float high) { return mix(low, high, unit()); }
    float spread(float most) { return between(-most, most); }
    bool chance(float probability) { return unit() < probability; }
    std::size_t below(std::size_t count) {
        return std::min(count - 1, static_cast<std::size_t>(unit() * real(count)));
    }

    template <class Element>
    const Element& pick(const std::vector<Element>& list) {
        return list[below(list.size())];
    }

private:
    static constexpr std::uint64_t step = 0x9e3779b97f4a7c15U;
    std::uint64_t m_state = 0;
};

/// Wanders smoothly between 0 and 1, with a new height at each whole `place`.
inline float smoothNoise(double place, std::uint64_t key) {
    const double whole = std::floor(place);
    const auto index = static_cast<std::int64_t>(whole);
    return mix(Noise(key, index).unit(), Noise(key, index + 1).unit(), smoothRamp(real(place - whole), 0, 1));
}

} // namespace pothole::gfx
