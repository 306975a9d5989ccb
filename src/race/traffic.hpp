#pragma once

#include "pothole/race/events.hpp"
#include "pothole/race/state.hpp"

/// Only the obstacle run has traffic, so "the player" is always its one car.
namespace pothole::race {

/// Sets off the vehicles that have come within sight, and drops those that are long gone.
void wakeTraffic(RaceState& state, const Tuning& tuning);

void moveTraffic(RaceState& state, const Tuning& tuning);

/// Crashes and near misses.
void meetTraffic(RaceState& state, Terrain terrain, const Tuning& tuning, Events& events);

} // namespace pothole::race
