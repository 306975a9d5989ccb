#pragma once

#include "wording.hpp"

namespace pothole::scenes {

/// The game's tally of wins, in the bottom right corner, from the first rematch on. `run` was counted last.
void drawTally(gfx::Canvas& canvas, const Game& game, const storage::Run& run);

} // namespace pothole::scenes
