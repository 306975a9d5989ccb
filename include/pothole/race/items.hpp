#pragma once

#include "pothole/race/road.hpp"
#include "pothole/race/tuning.hpp"

/// Where an item is, and how large.
namespace pothole::race {

/// Its hit box. A vehicle's goes by its kind instead.
Extent extentOf(const Item& item, const Tuning& tuning);

/// Lanes per second, right positive. 0 for all but a crossing.
Fixed crossingSpeedOf(const Item& item, const Tuning& tuning);

/// The lane of its middle after that many ticks. A crossing comes from far out on one side, leaves on the
/// other, and starts over.
Fixed laneAfter(const Item& item, int ticks, const Tuning& tuning);

} // namespace pothole::race
