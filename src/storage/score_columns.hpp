#pragma once

#include "pothole/base/delimited_text.hpp"
#include "pothole/base/enum_names.hpp"

#include <cstdint>

namespace pothole::storage {

enum class Column : std::uint8_t { Name, Score, Km, Seconds, Level, Car, Date };
constexpr auto enumNames(Column /*tag*/) {
    return base::names("name", "score", "km", "seconds", "level", "car", "date");
}

using ScoreCells = base::EnumMap<Column, std::string>;

/// How one score file is laid out. By default, as the game writes it.
struct ScoreColumns {
    char separator = '\t';
    int headerLine = 0; ///< 0 if there is no header.
    base::EnumMap<Column, std::size_t> places{{0, 1, 2, 3, 4, 5, 6}};
    std::size_t width = base::countOf<Column>;
    bool hasOtherHeadings = false;

    /// Looks for the header on any line, since sorting in a spreadsheet can move it. Throws base::Error if
    /// it lacks a column or has one twice.
    static ScoreColumns find(std::string_view text, std::string_view source);

    /// Nothing if the record has too few cells, or too many.
    std::optional<ScoreCells> cellsOf(const base::Record& record) const;

    bool isStandard() const { return separator == '\t' && places == ScoreColumns{}.places; }
};

std::size_t filledCellCount(const base::Record& record);
bool isHeader(const ScoreCells& cells);

} // namespace pothole::storage
