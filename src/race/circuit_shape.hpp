#pragma once

#include "pothole/base/random.hpp"
#include "pothole/race/road.hpp"

namespace pothole::race {

/// Straights and corners by turns, which close and keep clear of each other at five lanes wide. The start
/// line is in the middle of a straight. `tightness` runs from 0 to 1.
std::vector<Section> drawCircuitShape(base::Random& random, Fixed tightness);

} // namespace pothole::race
