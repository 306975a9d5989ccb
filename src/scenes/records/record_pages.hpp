#pragma once

#include "../tour/place_bests.hpp"

/// The pages of the records. Each fills `area`.
namespace pothole::scenes {

/// Each place's medals and best times.
void drawMedalsPage(gfx::Canvas& canvas, const Game& game, const gfx::Rect& area, const PlaceBests& bests);
void drawCupsPage(gfx::Canvas& canvas, const Game& game, const gfx::Rect& area);
void drawRewardsPage(gfx::Canvas& canvas, const Game& game, const gfx::Rect& area);
void drawFeatsPage(gfx::Canvas& canvas, const Game& game, const gfx::Rect& area);

} // namespace pothole::scenes
