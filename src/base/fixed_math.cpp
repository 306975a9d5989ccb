#include "pothole/base/fixed_math.hpp"

#include <bit>

namespace pothole::base {
namespace {

/// sin(x) / x by its series, for x from -pi to pi.
Fixed sineOverAngle(Fixed x) {
    Fixed sum = 1;
    for (int n = 18; n > 0; n -= 2) sum = 1 - sum * x * x / (n * (n + 1));
    return sum;
}

} // namespace

Fixed squareRoot(Fixed value) {
    if (value <= 0) return 0;
    const auto square = static_cast<std::uint64_t>(value.raw() * Fixed::scale);
    // Newton's method, from a first guess that is too large.
    std::uint64_t root = std::uint64_t{1} << (static_cast<unsigned>(64 - std::countl_zero(square) + 1) / 2U);
    for (std::uint64_t next = (root + square / root) / 2; next < root; next = (root + square / root) / 2)
        root = next;
    return Fixed::fromRaw(static_cast<std::int64_t>(root));
}

Fixed sine(Fixed degrees) {
    Fixed angle = degrees - roundTo(degrees, 360);
    if (abs(angle) > 90) angle = 180 * sign(angle) - angle;
    return radians(angle) * sineOverAngle(radians(angle));
}

Fixed cosine(Fixed degrees) {
    return sine(degrees + 90);
}

Fixed chordShare(Fixed degrees) {
    return sineOverAngle(radians(degrees) / 2);
}

} // namespace pothole::base
