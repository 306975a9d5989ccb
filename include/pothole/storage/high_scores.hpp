#pragma once

#include "pothole/storage/saved_race.hpp"

namespace pothole::storage {

inline constexpr std::size_t maxNameLetters = 16;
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

/// A JSON array on one line, without a line end.
std::string scoresJson(const std::vector<ScoreRow>& rows);

} // namespace pothole::storage
