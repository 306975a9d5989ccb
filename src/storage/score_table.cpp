#include "pothole/storage/score_table.hpp"

#include "circuit_name.hpp"
#include "pothole/base/dates.hpp"
#include "pothole/race/track_file.hpp"
#include "pothole/storage/new_run.hpp"
#include "score_cells.hpp"

#include <fmt/format.h>

namespace pothole::storage {
namespace {

bool isDailyRoad(const race::RaceState& state, const race::Rules& rules) {
    const std::string digits = std::to_string(state.seed);
    return !state.circuit && digits.size() == 8 &&
           base::parseSpelledDate(digits, base::DateOrder::DayFirst) &&
           state.level == dailyLevel(state.seed, rules.levelCount());
}

} // namespace

std::filesystem::path ScoreTable::file(const DataFolder& folder) const {
    const std::filesystem::path usual = folder.scores(mode);
    if (circuit) {
        return usual.parent_path() / "circuits" /
               fmt::format("{}-{}.txt", fileNameOf(*circuit), base::nameOf(mode));
    }
    return day ? usual.parent_path() / "daily" / fmt::format("{}-{}.txt", *day, base::nameOf(mode)) : usual;
}

std::filesystem::path ScoreTable::runsFile(const DataFolder& folder) const {
    return file(folder).replace_extension(".runs.json");
}

bool isStandardRoad(const race::RaceState& state) {
    return !state.trackName && state.level <= highestScoredLevel &&
           (state.isEndless() || state.laps == race::standardLaps);
}

ScoreTable usualTableOf(const race::RaceState& state) {
    return {.mode = state.mode, .circuit = state.circuit};
}

std::vector<ScoreTable> tablesOf(const race::RaceState& state, const race::Rules& rules) {
    if (!isStandardRoad(state) || std::ranges::count(scoredModes, state.mode) == 0) return {};
    if (isDailyRoad(state, rules)) return {{state.mode, state.seed}, {state.mode}};
    return {usualTableOf(state)};
}

} // namespace pothole::storage
