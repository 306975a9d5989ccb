#pragma once

#include "pothole/race/setup.hpp"
#include "pothole/storage/high_scores.hpp"
#include "pothole/storage/progress.hpp"
#include "pothole/storage/settings.hpp"
#include "support/files.hpp"

#include <doctest/doctest.h>

#include <ostream>

namespace pothole::storage {

using namespace base::literals;
using race::Mode;
using test::errorOf;
using test::readBytes;

const race::Rules& gameRules();

/// A data folder as the release that introduced format 1 wrote it.
DataFolder formatOneFolder();

/// An empty data folder, and the notices that working in it has given.
struct Desk {
    test::TempFolder temp;
    DataFolder folder{temp.path()};
    Notices notices;

    void put(const std::filesystem::path& file, std::string_view bytes) const { temp.write(file, bytes); }

    /// The notices since the last call, one on each line.
    std::string takeNotices();
};

/// The slot's run. Throws if it has none.
Run runIn(const DataFolder& folder, int slot, const race::Rules& rules = gameRules());

/// Steps until the race is over, or for that many ticks.
void driveOn(race::RaceState& state, int ticks, const race::Rules& rules = gameRules());

/// A race that people drove to its end, with a new id.
Run finishedRun(Mode mode, int score);

/// Enters the run as the results screen does. False if it does not qualify.
bool enterScore(Desk& desk, const Run& run, const std::string& name, std::size_t seat = 0);

Ghost ghostWinningIn(int ticks);

/// With the first `from` changed. Throws if there is none.
std::string replaced(std::string text, std::string_view from, std::string_view to);

/// With the value of the first member of that name changed.
std::string withValue(std::string json, const std::string& key, std::string_view value);

std::string undatedSave(const std::filesystem::path& file);

} // namespace pothole::storage
