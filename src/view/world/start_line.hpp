#pragma once

#include "view/draw_context.hpp"

namespace pothole::view {

/// The chequered line of each lap in view, and the grid behind the first.
void drawStartLines(const DrawContext& view);

/// The gantry over each, and its crowd. `lightsOn` is 0 to 5 red ones, or 6 for green.
void drawGantries(const DrawContext& view, int lightsOn);

/// How far from the road's edge the crowd takes up the ground: 0 away from the line.
float crowdReachAt(const race::Road& road, double metres);

} // namespace pothole::view
