#pragma once

#include "pothole/race/state.hpp"

namespace pothole::race {

/// The keys that `bot` presses in this seat for the next tick.
Command driveBot(Bot& bot, const BotSkill& skill, const RaceState& state, const Tuning& tuning,
                 std::size_t seat);

/// The steering key that brings the car to `lane` and holds it there: -1 left, 0 or 1 right.
int steeringFor(const Car& car, Fixed lane, const Road& road, const Tuning& tuning);

} // namespace pothole::race
