#pragma once

#include "pothole/race/road.hpp"
#include "pothole/race/rules.hpp"
#include "pothole/race/track_file.hpp"

namespace pothole::race {

/// The lap that a race on this level repeats.
Lap generateRaceLap(const Rules& rules, int level, Seed seed);

/// One lap of an obstacle run, with traffic. Each is a level harder than the one before.
Lap generateEndlessLap(const Rules& rules, int firstLevel, Seed seed, int lapIndex, Fixed length);

/// The road of such a race as a track file. The laps of an obstacle run are joined into one.
Track generateTrack(const Rules& rules, Mode mode, int level, Seed seed, int laps);

} // namespace pothole::race
