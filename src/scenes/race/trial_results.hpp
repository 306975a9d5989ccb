#pragma once

#include "race_records.hpp"

namespace pothole::scenes {

/// A time trial's time against the best, its laps, its medal and what the next one takes.
void drawTrialResults(gfx::Canvas& canvas, const Game& game, const RaceRecords& records);

} // namespace pothole::scenes
