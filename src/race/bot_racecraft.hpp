#pragma once

#include "pothole/race/state.hpp"

/// What a bot does about the cars round it, where cars bump.
namespace pothole::race {

/// The most that it may drive without running into a car in front.
std::optional<Fixed> followingLimit(const RaceState& state, const Car& car, const Tuning& tuning);

/// With a car on its tail, a named rival now and then takes the next corner too fast.
void feelPressure(Bot& bot, const BotSkill& skill, const RaceState& state, const Car& car,
                  const Tuning& tuning);

} // namespace pothole::race
