#pragma once

#include "pothole/base/fixed.hpp"

/// Roots and angles in integers, good to a few millionths. Angles are in degrees.
namespace pothole::base {

inline constexpr Fixed fixedPi = 3.141593_fx;

constexpr Fixed radians(Fixed degrees) {
    return degrees * fixedPi / 180;
}

/// 0 for a value below 0. The value must stay below 9e6.
Fixed squareRoot(Fixed value);

Fixed sine(Fixed degrees);
Fixed cosine(Fixed degrees);

/// The length of a chord, as a share of the arc that turns by this much: 360 at most.
Fixed chordShare(Fixed degrees);

} // namespace pothole::base
