#pragma once

#include "pothole/race/events.hpp"
#include "pothole/race/rules.hpp"
#include "replay_file.hpp"

/// A race rebuilt from its coarse positions, without the rules. It is fit to be shown, and never stepped.
namespace pothole::replay {

/// A model that the installed game has no picture of becomes its first.
race::RaceState stateFromPositions(const Replay& replay, const race::Rules& rules, int tick);

/// Puts such a state at another tick.
void poseFromPositions(race::RaceState& state, const Replay& replay, int tick);

/// When a car first got so far, if it did after the replay's start.
std::optional<int> tickOfPassing(const Recording& recording, std::size_t seat, base::Fixed distance);

/// The events that show in the difference between two ticks in a row.
race::Events eventsBetween(const race::RaceState& before, const race::RaceState& after);

} // namespace pothole::replay
