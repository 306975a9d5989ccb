#pragma once

#include "pothole/base/fixed.hpp"

#include <cmath>

/// Between the rules' numbers and floating point, for code that is no part of the rules.
namespace pothole::base {

inline double toDouble(Fixed value) {
    return static_cast<double>(value.raw()) / Fixed::scale;
}

inline Fixed toFixed(double value) {
    return Fixed::fromRaw(std::llround(value * Fixed::scale));
}

} // namespace pothole::base
