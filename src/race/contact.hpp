#pragma once

#include "moves.hpp"
#include "pothole/race/events.hpp"

/// What racers do to each other.
namespace pothole::race {

/// Applies the format's contact rule to each two cars that touch.
void resolveContacts(RaceState& state, const Moves& moves, const Tuning& tuning, Events& events);

void updateSlipstreams(RaceState& state, const Moves& moves, const Tuning& tuning);

} // namespace pothole::race
