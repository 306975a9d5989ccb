#pragma once

#include "pothole/race/setup.hpp"
#include "pothole/storage/saved_race.hpp"

namespace pothole::storage {

/// A run at the green light, still without an id. Throws base::Error as race::startRace does.
inline Run runAtStart(const race::Rules& rules, const race::RaceSetup& setup) {
    Run run{.state = startRace(rules, setup)};
    if (setup.mode == race::Mode::Trial && setup.track && setup.track->laps == setup.laps)
        run.medalSeconds = setup.track->medalSeconds;
    return run;
}

} // namespace pothole::storage
