#pragma once

#include "base/enum_words.hpp"
#include "pothole/base/translator.hpp"
#include "pothole/gfx/color.hpp"
#include "pothole/race/rules.hpp"
#include "pothole/race/state.hpp"

/// How a race's figures and cars are put on screen.
namespace pothole::view {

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

/// Marks the car in this seat of the race, and whoever drives it.
gfx::Color seatColor(std::size_t seat);
/// In the pack, a named rival has a colour of its own, and a player keeps theirs in any seat.
gfx::Color driverColor(const race::RaceState& state, const race::Rules& rules, std::size_t seat);

gfx::Color metalColor(race::Medal metal);

/// Marks a step of a drift's charge, from 0 for none yet.
gfx::Color driftColor(int step);

} // namespace pothole::view
