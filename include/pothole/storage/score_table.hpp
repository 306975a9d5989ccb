#pragma once

#include "pothole/race/rules.hpp"
#include "pothole/race/state.hpp"
#include "pothole/storage/data_folder.hpp"

namespace pothole::storage {

/// Which high-score table. Each has a file of its own.
struct ScoreTable {
    race::Mode mode = race::Mode::Bot;
    std::optional<race::Seed> day;              ///< For the daily road of that date, such as 20261225.
    std::optional<race::CircuitChoice> circuit; ///< In place of the open road. Random ones share a table.

    std::filesystem::path file(const DataFolder& folder) const;
    /// Which run entered which row, and what the score file has no column for.
    std::filesystem::path runsFile(const DataFolder& folder) const;

    bool operator==(const ScoreTable&) const = default;
};

/// The modes that have high scores. A time trial has its best times instead.
inline constexpr std::array scoredModes{race::Mode::Obstacle, race::Mode::Bot, race::Mode::Versus,
                                        race::Mode::Pack};

/// One of the game's own, and of the standard length. No other road counts for the high scores.
bool isStandardRoad(const race::RaceState& state);

/// The table of this race's mode and kind of road.
ScoreTable usualTableOf(const race::RaceState& state);

/// The tables that a race on this road counts for, the most specific first.
std::vector<ScoreTable> tablesOf(const race::RaceState& state, const race::Rules& rules);

} // namespace pothole::storage
