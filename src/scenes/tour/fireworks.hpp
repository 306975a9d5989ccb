#pragma once

#include "pothole/gfx/atlas.hpp"
#include "pothole/gfx/canvas.hpp"

namespace pothole::scenes {

/// Shells that burst inside `sky`, one after another, for as long as `seconds` runs on.
void drawFireworks(gfx::Canvas& canvas, const gfx::Atlas& atlas, const gfx::Rect& sky, float seconds);

} // namespace pothole::scenes
