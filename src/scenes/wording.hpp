#pragma once

#include "pothole/scenes/game.hpp"
#include "race_art.hpp"
#include "road_kinds.hpp"
#include "view/draw_context.hpp"
#include "view/wording.hpp"

/// How numbers and the game's own things are put on screen.
namespace pothole::scenes {

using view::decimalText;
using view::kilometresText;
using view::scoreText;
using view::seatColor;
using view::timeGapText;
using view::timeText;

std::string levelName(const Game& game, int level);
std::string carName(const Game& game, std::string_view model);

/// The track file's name, or the level's.
std::string roadName(const Game& game, const race::RaceState& state);
/// What it takes to get the same road again: "Circuit 3, reverse", "Level 3 · seed 42".
std::string roadDetail(const Game& game, const race::RaceState& state);
/// Both of those.
std::string roadAndSeed(const Game& game, const race::RaceState& state);

/// "Player 1", a bot's rank, or a rival's name.
std::string driverName(const Game& game, const storage::Run& run, std::size_t seat);

view::ViewOptions viewOptionsOf(const ui::Shell& shell);

} // namespace pothole::scenes
