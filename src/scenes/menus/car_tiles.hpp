#pragma once

#include "../garage.hpp"
#include "lineup.hpp"
#include "pothole/ui/menu.hpp"

/// The items of the car screen.
namespace pothole::scenes {

/// With the cursor of the player who stands on it, or with its price if it is still to be earned.
void drawModelTile(gfx::Canvas& canvas, const Game& game, const Lineup& lineup, const ui::MenuItem& item,
                   std::size_t model, Access access);

/// Over the tile of a model that somebody on another machine drives.
void drawTakenTile(gfx::Canvas& canvas, const gfx::Rect& area, const std::string& driver);

void drawSwitch(gfx::Canvas& canvas, const ui::Shell& shell, const ui::MenuItem& item, bool isOn,
                bool hasCursor);

} // namespace pothole::scenes
