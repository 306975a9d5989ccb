#pragma once

#include "view/draw_context.hpp"

namespace pothole::view {

/// The chequered line of each lap in view, and the grid behind the first.
void drawStartLines(const DrawContext& view);

/// The gantry over each, and its crowd. `lightsOn` is 0 to 5 red ones, or 6 for green.
void drawGantries(const DrawContext& view, int lightsOn);

} // namespace pothole::view
