#pragma once

#include "pothole/race/setup.hpp"
#include "pothole/storage/ghost.hpp"
#include "replay/player.hpp"

namespace pothole::storage {

/// A race alone on a replay's road, against one of its cars.
struct GhostRace {
    race::RaceSetup setup; ///< A time trial, or an obstacle run if the replay is one.
    Ghost ghost;
};

/// Where the replay lacks the start or the car never reached the line, the ghost drives at its mean pace.
GhostRace ghostRaceOf(replay::Player player, std::size_t seat, const race::Rules& rules);

} // namespace pothole::storage
