#pragma once

#include "pothole/race/kinds.hpp"

namespace pothole::view {

/// How many pixels of the ground beside the road a cover is built on.
float reachOf(race::Cover cover);

} // namespace pothole::view
