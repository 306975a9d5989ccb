#pragma once

#include "pothole/race/setup.hpp"
#include "race_options.hpp"

/// The options that choose a race's cars and who drives them.
namespace pothole::cli {

std::vector<Option> gridOptions();

/// Those of them that a save leaves no room for.
std::vector<std::string_view> carOptionNames();

/// What the seat's --pN names, if it is there.
std::optional<race::Driver> typedDriver(const Arguments& arguments, std::size_t seat);

/// Fills in the cars of a set-up that has its mode and its seed.
void chooseCars(race::RaceSetup& setup, const Arguments& arguments, const race::Rules& rules,
                Audience audience);

/// Seats the drivers that are named, people in the window's other player seats, and bots in the rest.
void chooseDrivers(race::RaceState& state, const Arguments& arguments, Audience audience);

} // namespace pothole::cli
