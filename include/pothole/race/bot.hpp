#pragma once

#include "pothole/race/state.hpp"

namespace pothole::race {

/// The keys that `bot` presses in this seat for the next tick.
Command driveBot(Bot& bot, const BotSkill& skill, const RaceState& state, const Tuning& tuning,
                 std::size_t seat);

} // namespace pothole::race
