#pragma once

#include "pothole/gfx/atlas.hpp"
#include "pothole/gfx/canvas.hpp"

namespace pothole::scenes::dice_race {

/// A cube that bounces and turns while `progress` goes from 0 to 1, and comes to rest showing `value`.
void drawDie(gfx::Canvas& canvas, const gfx::Atlas& atlas, gfx::Vec2 at, float size, int value,
             float progress);

} // namespace pothole::scenes::dice_race
