#pragma once

#include "../wording.hpp"

/// The picture of the Tour: its landscapes, and one road through all its places. A spot on that road is the
/// number of a place, or lies between two.
namespace pothole::scenes {

gfx::Vec2 spotOnMap(const Game& game, float spot);

/// The road is paved up to `reached`, and a dotted track from there on.
void drawTourLandscape(gfx::Canvas& canvas, const Game& game, float reached);

/// The player's own car, facing up the road or down it.
void drawCarOnMap(gfx::Canvas& canvas, const Game& game, float spot, bool isGoingBack = false);

} // namespace pothole::scenes
