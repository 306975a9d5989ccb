#pragma once

#include "pothole/scenes/game.hpp"
#include "view/outlook.hpp"

/// How numbers and the game's own things are put on screen.
namespace pothole::scenes {

/// "12 480"
std::string scoreText(int score);
/// "3.02", or "3,02" in a language that has a decimal comma. So do the three below.
std::string decimalText(const base::Translator& text, base::Fixed value, int decimals);
/// "1:07.42"
std::string timeText(const base::Translator& text, int ticks);
/// "+0.42"
std::string timeGapText(const base::Translator& text, int ticks);
/// "3.02 km"
std::string kilometresText(const base::Translator& text, base::Fixed metres);

/// The translation of "GROUP.NAME" for a named enum.
template <base::NamedEnum Enum>
std::string nameIn(const base::Translator& text, std::string_view group, Enum value) {
    return text(fmt::format("{}.{}", group, base::nameOf(value)));
}

std::string levelName(const Game& game, int level);
std::string carName(const Game& game, std::string_view model);

/// The track file's name, or the level's.
std::string roadName(const Game& game, const race::RaceState& state);
/// With what it takes to get the same road again.
std::string roadAndSeed(const Game& game, const race::RaceState& state);

/// "Player 1", a bot's rank, or the Tour rival's name.
std::string driverName(const Game& game, const storage::Run& run, std::size_t seat);

gfx::Color seatColor(std::size_t seat);
Look lookOf(const ui::Shell& shell);

} // namespace pothole::scenes
