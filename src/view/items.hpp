#pragma once

#include "draw_context.hpp"

namespace pothole::view {

/// What lies on every part of the road that is in view. `itemsHit` are shown broken, if they break.
void drawItems(const DrawContext& view, std::span<const race::ItemId> itemsHit);

} // namespace pothole::view
