#pragma once

#include "view/draw_context.hpp"

namespace pothole::view {

/// What moves on the water that lies over the road.
void drawRipples(const DrawContext& view);

} // namespace pothole::view
