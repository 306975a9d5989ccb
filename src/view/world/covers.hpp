#pragma once

#include "pothole/race/road.hpp"

namespace pothole::view {

/// How many pixels of the ground beside the road are built on by the covers within `radius` pixels of a spot.
float coverReachAt(const race::Road& road, double metres, float radius);

} // namespace pothole::view
