#pragma once

#include "pothole/storage/saved_race.hpp"
#include "pothole/storage/score_table.hpp"

namespace pothole::storage {

inline constexpr std::size_t maxNameLetters = 24;
inline constexpr std::size_t rowsKeptPerLevel = 100;

struct ScoreRow {
    std::string name;
    int score = 0;
    base::Fixed km;
    base::Fixed seconds;
    int level = 1;
    std::string car;
    std::string date; ///< "2026-12-25"

    bool operator==(const ScoreRow&) const = default;
};

/// What is known of the race behind a row, beyond the score file's columns.
struct ScoreDetails {
    race::Seed seed = 1;
    std::optional<race::BotRank> rival;
    /// The race ended before this car reached the line, so the row's seconds are no finishing time.
    bool unfinished = false;
    std::optional<int> metresBehind; ///< When the other car finished.

    bool operator==(const ScoreDetails&) const = default;
};

ScoreDetails detailsOf(const race::RaceState& state, std::size_t seat);

struct ScoreEntry {
    ScoreRow row;
    std::optional<ScoreDetails> details; ///< None for a row that was typed in, or that version 1.0 wrote.
};

/// A row that is still without a name, and where it would stand among those of its level, from 1.
struct Placing {
    ScoreRow row;
    std::size_t place = 1;
};

bool isNameLetter(char32_t letter, bool first);
bool isValidName(std::string_view name);

/// Highest first. Lines that cannot be read are named in `notices`. Throws base::Error if the whole file
/// cannot be read; a missing one is an empty table.
std::vector<ScoreRow> readScores(const DataFolder& folder, race::Mode mode, Notices& notices);

/// The row, still without a name, that this seat's finished run would add to the table. Nothing if it does
/// not count (a bot or script drove, a track file, another number of laps), scored nothing, would not be
/// kept, or does not beat the row that the same run entered before it was reloaded. Never throws.
std::optional<ScoreRow> qualifyingRow(const DataFolder& folder, const Run& run, std::size_t seat);

/// Adds the row, in place of the same run's earlier one. Safe against other running copies of the game.
/// Throws base::Error.
void addScore(const DataFolder& folder, const Run& run, std::size_t seat, const ScoreRow& row,
              Notices& notices);

/// `readScores` reads a mode's table for the open road, and the two above use a race's usual table. These do
/// the same for any table.
std::vector<ScoreEntry> readEntries(const DataFolder& folder, const ScoreTable& table, Notices& notices);
std::optional<Placing> placingIn(const DataFolder& folder, const ScoreTable& table, const Run& run,
                                 std::size_t seat);
void addScore(const DataFolder& folder, const ScoreTable& table, const Run& run, std::size_t seat,
              const ScoreRow& row, Notices& notices);

/// The level's best score in the first of these tables that has one. Never throws.
std::optional<int> bestScore(const DataFolder& folder, const std::vector<ScoreTable>& tables, int level);

/// False if the table has no such row. Throws base::Error.
bool renameScore(const DataFolder& folder, const ScoreTable& table, const ScoreRow& row,
                 const std::string& name, Notices& notices);

/// A JSON array on one line, without a line end.
std::string scoresJson(const std::vector<ScoreRow>& rows);

} // namespace pothole::storage
