#pragma once

#include "view/draw_context.hpp"

/// Ducks, buffalo and trains, and the ways that they take over the road.
namespace pothole::view {

/// Whether a level crossing's lamps flash and its bell rings: from well before the train until it has gone.
bool isTrainDue(const race::Item& train, int tick, const race::Tuning& tuning);

/// Its road sign.
const gfx::Sprite& crossingSign(const gfx::Atlas& atlas, race::ItemKind kind);

void drawAnimalPath(const DrawContext& view, const race::PlacedItem& placed);
void drawRailway(const DrawContext& view, const race::PlacedItem& placed);

void drawDucks(const DrawContext& view, const race::PlacedItem& placed, const ItemMoment& moment);
void drawBuffalo(const DrawContext& view, const race::PlacedItem& placed, const ItemMoment& moment);
void drawTrain(const DrawContext& view, const race::PlacedItem& placed, const ItemMoment& moment);

} // namespace pothole::view
