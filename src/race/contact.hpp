#pragma once

#include "pothole/race/command.hpp"
#include "pothole/race/events.hpp"
#include "pothole/race/state.hpp"

/// What two racers do to each other.
namespace pothole::race {

/// Where a car was before this tick, which shows who drove into whom.
struct Position {
    Fixed distance;
    Fixed lane;
};

/// If the racers touch: damages both, and puts them back level with each other.
void resolveContact(RaceState& state, const std::array<Position, 2>& before, const Commands& commands,
                    const Tuning& tuning, Events& events);

void updateSlipstreams(RaceState& state, const Tuning& tuning);

} // namespace pothole::race
