#pragma once

#include "commands.hpp"
#include "pothole/storage/saved_race.hpp"

/// The options that `race` and `sim` share.
namespace pothole::cli {

/// Whom the race is for, which sets the defaults.
enum class Audience : std::uint8_t { Window, Measurement };

std::vector<Option> raceOptions();
std::string raceHelp(const std::filesystem::path& assetFolder);

/// A new race, or the loaded one, with its drivers seated.
storage::Run chosenRun(const Arguments& arguments, const race::Rules& rules, Audience audience);

/// Writes the file that --record names, if it names one. The run must have come through a session.
void recordIfAsked(const Arguments& arguments, const storage::Run& run);

} // namespace pothole::cli
