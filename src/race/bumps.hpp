#pragma once

#include "moves.hpp"
#include "pothole/race/events.hpp"

namespace pothole::race {

/// Parts the cars that have run into each other in this tick. Afterwards no two overlap, and none has moved
/// further than the tick's driving explains.
void resolveBumps(RaceState& state, const Moves& moves, const Tuning& tuning, Events& events);

} // namespace pothole::race
