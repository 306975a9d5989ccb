#pragma once

#include "pothole/race/events.hpp"
#include "pothole/race/state.hpp"

namespace pothole::race {

/// Sixteen hex digits over everything that a save holds, except who gives the keys from outside.
std::string stateHash(const RaceState& state);

/// The same world gives the same number, on any machine and whoever drives. It is fast enough for every tick.
std::uint64_t worldHash(const RaceState& state);

/// The line of JSON that ends `pothole sim`.
std::string resultLine(const RaceState& state);

/// The line of JSON for the tick that has just had these events.
std::string traceLine(const RaceState& state, const Events& events);

/// The same, with the keys that each seat held in that tick.
std::string traceLineWithKeys(const RaceState& state, const Events& events, std::span<const Command> keys);

} // namespace pothole::race
