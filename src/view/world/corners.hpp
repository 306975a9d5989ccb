#pragma once

#include "pothole/race/road.hpp"

namespace pothole::view {

/// How far from the road's edge the signs of a corner take up the ground on one side: 0 where there are none.
float signReachAt(const race::Road& road, double metres, float side);

} // namespace pothole::view
