#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace pothole::base {

/// One row of a table in a text file.
struct Record {
    int line = 1;          ///< Where it starts.
    std::string_view text; ///< As written.
    std::vector<std::string> cells;
};

/// Splits text with LF line ends as spreadsheets write it: a cell in quotes may hold separators, line ends
/// and doubled quotes. Any other quote is an ordinary letter, so a stray one spoils only its own cell. Cells
/// are trimmed, and rows with nothing in them are left out.
std::vector<Record> splitRecords(std::string_view text, char separator);

} // namespace pothole::base
