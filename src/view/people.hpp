#pragma once

#include "pothole/race/state.hpp"

/// Online, a race has more people in it than the players of this machine.
namespace pothole::view {

inline bool hasPersonIn(const race::RaceState& state, std::size_t seat) {
    return state.playerIn(seat) || std::holds_alternative<race::Person>(state.drivers[seat]);
}

inline std::size_t peopleCount(const race::RaceState& state) {
    std::size_t count = 0;
    for (std::size_t seat = 0; seat < state.cars.size(); ++seat) count += hasPersonIn(state, seat) ? 1U : 0U;
    return count;
}

} // namespace pothole::view
