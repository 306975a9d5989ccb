#pragma once

#include "draw_context.hpp"

namespace pothole::view {

/// What lies on every part of the road that is in view. `itemsHit` are shown broken, if they break.
void drawItems(const DrawContext& view, std::span<const race::ItemId> itemsHit, double tick);

/// The paths, rails and bridges that belong to items.
void drawItemBeds(const DrawContext& view);

/// Whether something of this radius, beside the road at that distance, would stand on one of them.
bool isOnItemBed(const race::Road& road, double metres, float radius);

} // namespace pothole::view
