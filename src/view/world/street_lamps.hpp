#pragma once

#include "view/draw_context.hpp"

namespace pothole::view {

/// Only at dusk and at night.
void drawStreetLamps(const DrawContext& view);

} // namespace pothole::view
