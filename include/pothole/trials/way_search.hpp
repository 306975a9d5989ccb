#pragma once

#include "pothole/race/rules.hpp"
#include "pothole/race/state.hpp"

namespace pothole::trials {

/// The first car's keys, tick by tick.
using Way = std::vector<race::Command>;

/// Keys that take the first car from the green light to `goal` metres without losing HP, without a wheel on
/// the verge and, once under way, never below 60% of the terrain's top speed. It knows the road only through
/// `step`. Nothing if the search gives up.
std::optional<Way> findWay(const race::Rules& rules, const race::RaceState& start, race::Fixed goal);

/// What playing a way from the start shows.
struct Replay {
    bool fair = false;
    /// The least time between a flag going up and the fastest car under turbo reaching that place.
    double warningSeconds = 0;
};

Replay replay(const race::Rules& rules, race::RaceState state, const Way& way, race::Fixed goal);

} // namespace pothole::trials
