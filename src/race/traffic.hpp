#pragma once

#include "moves.hpp"
#include "pothole/race/events.hpp"
#include "pothole/race/state.hpp"

namespace pothole::race {

/// Further than this from every car, a vehicle is dropped.
inline constexpr Fixed trafficKeptBehind = 80;
inline constexpr Fixed trafficKeptAhead = 600;

/// Sets off the vehicles that have come within the leader's sight, and drops those that no car is near.
void wakeTraffic(RaceState& state, const Tuning& tuning);

void moveTraffic(RaceState& state, const Tuning& tuning);

/// One car's crashes and near misses.
void meetTraffic(RaceState& state, const Move& move, const Tuning& tuning, Events& events);

} // namespace pothole::race
