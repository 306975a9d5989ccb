#pragma once

#include "pothole/race/events.hpp"
#include "replay_file.hpp"

/// A race rebuilt from its coarse positions, without the rules. It is fit to be shown, and never stepped.
namespace pothole::replay {

/// Puts `state`, which is the replay's start or any moment of it, at that tick.
void poseFromPositions(race::RaceState& state, const Replay& replay, int tick);

/// The events that show in the difference between two ticks in a row.
race::Events eventsBetween(const race::RaceState& before, const race::RaceState& after);

} // namespace pothole::replay
