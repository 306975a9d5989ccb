#pragma once

#include "pothole/race/state.hpp"

namespace pothole::race {

/// A player's keys, with those that the car's help presses for them.
Command withHelp(Command keys, const RaceState& state, const Car& car, const Tuning& tuning);

} // namespace pothole::race
