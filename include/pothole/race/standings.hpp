#pragma once

#include "pothole/race/state.hpp"

namespace pothole::race {

/// The seats, the leader first: those who have finished by their times, then the rest by distance.
std::vector<std::size_t> standings(const RaceState& state);

/// Nobody while the race is on, in a draw, or where a car was alone.
std::optional<std::size_t> winnerOf(const RaceState& state);

/// From 1.
int placeOf(const RaceState& state, std::size_t seat);

} // namespace pothole::race
