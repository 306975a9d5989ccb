#pragma once

#include "view/draw_context.hpp"
#include "zoning.hpp"

namespace pothole::view {

/// Only at dusk and at night.
void drawStreetLamps(const DrawContext& view, const Zoning& zoning);

} // namespace pothole::view
