#pragma once

#include "pothole/scenes/game.hpp"
#include "pothole/ui/menu.hpp"

namespace pothole::scenes {

/// The buttons that lead from a finished race to the next: the same again, the next road, and the choice of
/// a car or a road. They keep a reference to `run`, and have no places yet.
std::vector<ui::MenuItem> waysOn(Game& game, const storage::Run& run);

void openRematch(Game& game, const storage::Run& run);

/// A rematch of the pack in another class, which the menus then remember.
void openRematchInClass(Game& game, const storage::Run& run, race::BotRank rank);

} // namespace pothole::scenes
