#pragma once

#include "pothole/storage/high_scores.hpp"

namespace pothole::storage {

/// What a score file holds.
struct ScoreFile {
    std::vector<ScoreRow> rows;
    std::vector<std::string> unreadLines;
    std::vector<std::string> problems; ///< One for each unread line.
    /// It also holds what the seven columns have no room for: a title, other columns, bytes that are not
    /// text.
    bool hasExtras = false;
};

/// Empty if there is no file. Throws base::Error if none of it can be read.
ScoreFile readScoreFile(const std::filesystem::path& file);

/// Writes the rows, then the unread lines. Extras survive in a copy of the old file. Throws base::Error.
void writeScoreFile(const std::filesystem::path& file, const ScoreFile& scores, Notices& notices);

} // namespace pothole::storage
