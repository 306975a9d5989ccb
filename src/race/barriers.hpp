#pragma once

#include "pothole/race/driving.hpp"

namespace pothole::race {

/// The nearest lane to this one in which something of that half width is within `limit` of the road's middle,
/// and clear of any island.
Fixed laneThatFits(const Surface& surface, Fixed lane, Fixed halfWidth, Fixed limit);

/// The same for a car, which may use the verge up to the barrier.
Fixed laneWithinBarriers(const Surface& surface, Fixed lane, const Tuning& tuning);

/// True if a barrier or an island turned the car back.
bool bounceOffBarriers(Car& car, const Surface& surface, const Handling& handling, const Tuning& tuning);

} // namespace pothole::race
