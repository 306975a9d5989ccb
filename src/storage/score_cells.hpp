#pragma once

#include "pothole/base/dates.hpp"
#include "pothole/base/spelled_number.hpp"
#include "pothole/storage/high_scores.hpp"
#include "score_columns.hpp"

#include <set>

namespace pothole::storage {

inline constexpr int highestScore = 2'000'000'000;
inline constexpr int highestScoredLevel = 99;
inline constexpr base::Fixed mostKmOrSeconds = 10'000'000;

/// What a file's unmistakable cells, such as 4,5 or 25/12/2026, say about how to read its other ones.
struct SpellingClues {
    std::set<base::DecimalMark> marks;
    std::set<base::DateOrder> orders;

    void learnFrom(const ScoreCells& cells);
};

/// Throws base::Error, naming the column and the cause.
ScoreRow rowFromCells(const ScoreCells& cells, const SpellingClues& clues);

/// Cells that need no clues to be read back.
ScoreCells cellsFromRow(const ScoreRow& row);

} // namespace pothole::storage
