#pragma once

#include "pothole/race/medals.hpp"
#include "pothole/race/setup.hpp"
#include "pothole/storage/ghost.hpp"

namespace pothole::career {

/// A ghost that crosses the line of this time trial at just the medal's time: a bot's run, played a little
/// faster or slower. Nothing for a trial of over ten minutes.
std::optional<storage::Ghost> medalGhost(const race::Rules& rules, race::RaceSetup trial,
                                         const race::MedalTimes& seconds, race::Medal medal);

} // namespace pothole::career
