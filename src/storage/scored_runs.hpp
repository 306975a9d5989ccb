#pragma once

#include "pothole/storage/high_scores.hpp"
#include "stored_file.hpp"

namespace pothole::storage {

/// The row that one seat of one run entered. The name and date are left out, since people retype them.
struct ScoredRun {
    std::string run;
    int seat = 0;
    int score = 0;
    base::Fixed seconds;
    int level = 1;
    std::string car;
    std::optional<ScoreDetails> details;

    bool entered(const ScoreRow& row) const;
};

struct ScoredRunList {
    std::vector<ScoredRun> entries; ///< Oldest first.
};

/// Remembers which run entered which row, and its details: the score file has no columns for these. An entry
/// whose row is not in the table means nothing, so the two files need not change in the same instant.
class ScoredRuns {
public:
    ScoredRuns(const DataFolder& folder, const ScoreTable& table);

    std::optional<ScoreDetails> detailsOf(const ScoreRow& row) const;

    /// Where this seat's row from before a reload stands among `rows`.
    std::optional<std::size_t> earlierRow(const std::vector<ScoreRow>& rows, const Run& run,
                                          std::size_t seat) const;

    /// Call before `row` joins the table, which still holds `rows`. Throws base::Error.
    void add(const std::vector<ScoreRow>& rows, const Run& run, std::size_t seat, const ScoreRow& row,
             Notices& notices) const;

private:
    StoredFile<ScoredRunList> m_stored;
};

} // namespace pothole::storage
