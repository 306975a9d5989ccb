#pragma once

#include "base/fixed_real.hpp"
#include "pothole/race/road.hpp"

#include <complex>
#include <numbers>

/// The track editor without its screens.
namespace pothole::editor {

using base::Fixed;
using base::toDouble;
using base::toFixed;
using namespace base::literals;

/// A place on the plan, or a step across it, in metres: x to the right and y down, as on the screen.
using Spot = std::complex<double>;

inline constexpr double degree = std::numbers::pi / 180;

inline double dot(Spot a, Spot b) {
    return a.real() * b.real() + a.imag() * b.imag();
}

/// A place on the road's middle, and the way that the road runs there.
struct Pose {
    Spot spot;
    double heading = 0; ///< Radians, clockwise from the x axis.

    Spot ahead() const { return std::polar(1.0, heading); }
    Spot right() const { return ahead() * Spot(0, 1); }

    /// So many metres into a section that begins here.
    Pose along(const race::Section& section, double metres) const {
        const double half = toDouble(section.turn) * degree * metres / toDouble(section.length) / 2;
        const double chord = half == 0 ? metres : metres * std::sin(half) / half;
        return {spot + std::polar(1.0, heading + half) * chord, heading + 2 * half};
    }

    Pose after(const race::Section& section) const { return along(section, toDouble(section.length)); }

    bool operator==(const Pose&) const = default;
};

} // namespace pothole::editor
