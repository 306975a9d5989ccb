#pragma once

#include "pothole/race/driving.hpp"

namespace pothole::race {

/// One tick of the drift: it begins, charges, is spilt, or turns into a boost. Returns that boost's step, or
/// 0.
int updateDrift(Car& car, Command command, const Surface& surface, const Tuning& tuning);

/// The boost from a drift or from a good start.
void surge(Car& car, Fixed shove, int ticks, Terrain terrain, const Tuning& tuning);

} // namespace pothole::race
