#pragma once

#include "view/draw_context.hpp"

namespace pothole::view {

/// A ramp as wide as the road is the near end of a humpback bridge.
bool isHumpback(const race::Road& road, const race::PlacedItem& placed);

/// Metres from that ramp to the bridge's far end.
inline constexpr double humpbackLength = 40;

/// The bridge and its creek. Nothing for a narrower ramp.
void drawHumpback(const DrawContext& view, const race::PlacedItem& placed);

/// A ramp of planks. Nothing for a bridge.
void drawRamp(const DrawContext& view, const race::PlacedItem& placed, const ItemMoment& moment);

} // namespace pothole::view
