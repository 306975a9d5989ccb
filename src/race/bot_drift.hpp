#pragma once

#include "pothole/race/state.hpp"

namespace pothole::race {

/// Changes the keys that a bot wants for its line and pace so that it drifts where it means to, and nowhere
/// else.
Command withDrift(Command keys, std::optional<Fixed> speedLimit, const Bot& bot, const BotSkill& skill,
                  const RaceState& state, const Car& car, const Tuning& tuning);

} // namespace pothole::race
