#pragma once

#include "pothole/storage/high_scores.hpp"

/// The replays behind high scores. Each table has a folder of them, named after what a row says of its race,
/// so the tables themselves need no word on them.
namespace pothole::storage {

/// Nothing for a row that was typed in, or made before there were replays.
std::optional<std::filesystem::path> replayOfScore(const DataFolder& folder, const ScoreTable& table,
                                                   const ScoreRow& row);

/// Call under the table's lock, with its rows before and after `added` joined them. What cannot be written is
/// named in `notices`: the score counts even without its replay.
void updateScoreReplays(const DataFolder& folder, const ScoreTable& table, const Run& run,
                        const ScoreRow& added, const std::vector<ScoreRow>& before,
                        const std::vector<ScoreRow>& after, Notices& notices);

} // namespace pothole::storage
