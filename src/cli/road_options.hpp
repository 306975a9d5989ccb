#pragma once

#include "commands.hpp"
#include "pothole/race/setup.hpp"

/// The options that choose a mode and its road, which `track` shares with `race` and `sim`.
namespace pothole::cli {

std::vector<Option> roadOptions();

/// The number that `--circuit` gives, if it is there.
std::optional<int> typedCircuit(const Arguments& arguments, const race::Rules& rules);
/// That circuit, the way round that `--reverse` says.
std::optional<race::CircuitChoice> withDirection(const Arguments& arguments, std::optional<int> circuit);

/// A set-up with all but its cars. `--track` is honoured where the command has it.
race::RaceSetup chosenRoad(const Arguments& arguments, const race::Rules& rules, race::Seed usualSeed,
                           race::Mode usualMode = race::Mode::Bot);

race::Track inChosenDirection(const Arguments& arguments, race::Track track);

} // namespace pothole::cli
