#pragma once

#include "draw_context.hpp"

namespace pothole::view {

/// Fog, blowing sand and the rain's splashes, which lie under the cars.
void drawHaze(const DrawContext& view);

/// What falls and flies over everything. `speed` is the followed car's.
void drawPrecipitation(const DrawContext& view, float speed);

} // namespace pothole::view
