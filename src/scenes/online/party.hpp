#pragma once

#include "online/lobby.hpp"
#include "pothole/scenes/game.hpp"

/// The people at this machine.
namespace pothole::scenes {

/// With the names, cars and help that the settings have for them.
std::vector<online::Player> partyOf(const Game& game, std::size_t players);

/// Asks for the names of the players from `first` to before `end`, in turn, and puts them in the settings.
void askForNames(Game& game, std::size_t first, std::size_t end,
                 const std::function<void(std::size_t player)>& onNamed);

/// With commas between them, in letters that the font has.
std::string namesText(const Game& game, const std::vector<online::Player>& players);

} // namespace pothole::scenes
