#pragma once

#include "pothole/race/rules.hpp"

namespace pothole::race {

/// A legal circuit, with items for both ways round. Higher levels have tighter corners and more features.
Track generateCircuit(const Rules& rules, int level, Seed seed);

/// One lap of an obstacle run on a circuit: `lap` with new traffic, which thickens from lap to lap.
Lap withFreshTraffic(const Rules& rules, const Lap& lap, int level, Seed seed, int lapIndex);

} // namespace pothole::race
