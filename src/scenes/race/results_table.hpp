#pragma once

#include "../named_run.hpp"

namespace pothole::scenes {

/// Each car's score, distance, time and the rest. Scores count up as `counted` goes from 0 to 1.
void drawResultsTable(gfx::Canvas& canvas, const Game& game, const NamedRun& named, float counted);

} // namespace pothole::scenes
