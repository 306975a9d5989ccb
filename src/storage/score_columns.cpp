#include "score_columns.hpp"

#include "pothole/base/error.hpp"

namespace pothole::storage {
namespace {

constexpr std::size_t columnCount = base::countOf<Column>;

bool names(const std::string& cell, Column column) {
    return base::parseEnum<Column>(cell) == column;
}

std::size_t headingCount(const base::Record& record) {
    return static_cast<std::size_t>(std::ranges::count_if(
        record.cells, [](const std::string& cell) { return base::parseEnum<Column>(cell).has_value(); }));
}

ScoreColumns columnsOf(const base::Record& header, char separator, std::string_view source) {
    ScoreColumns columns{.separator = separator,
                         .headerLine = header.line,
                         .width = header.cells.size(),
                         .hasOtherHeadings = filledCellCount(header) > columnCount};
    for (const Column column : base::valuesOf<Column>) {
        const auto isHeading = [&](const std::string& cell) { return names(cell, column); };
        if (const auto count = std::ranges::count_if(header.cells, isHeading); count != 1) {
            base::fail("{}: line {}: the header has {} column \"{}\"", source, header.line,
                       count == 0 ? "no" : "more than one", base::nameOf(column));
        }
        columns.places[column] =
            static_cast<std::size_t>(std::ranges::find_if(header.cells, isHeading) - header.cells.begin());
    }
    return columns;
}

} // namespace

ScoreColumns ScoreColumns::find(std::string_view text, std::string_view source) {
    std::optional<std::pair<base::Record, char>> partialHeader;
    ScoreColumns headerless;
    std::ptrdiff_t mostRows = 0;
    for (const char separator : {'\t', ';', ',', '|'}) {
        std::ptrdiff_t rows = 0;
        for (const base::Record& record : base::splitRecords(text, separator)) {
            const std::size_t headings = headingCount(record);
            if (headings >= columnCount) return columnsOf(record, separator, source);
            if (headings > columnCount / 2 && !partialHeader) partialHeader = {record, separator};
            if (filledCellCount(record) == columnCount) ++rows;
        }
        if (rows > mostRows) headerless.separator = separator;
        mostRows = std::max(mostRows, rows);
    }
    return partialHeader ? columnsOf(partialHeader->first, partialHeader->second, source) : headerless;
}

std::optional<ScoreCells> ScoreColumns::cellsOf(const base::Record& record) const {
    ScoreCells cells;
    if (!hasOtherHeadings && filledCellCount(record) == columnCount) {
        // Empty cells are then only padding, such as tabs typed to line the columns up.
        auto inOrder = base::valuesOf<Column>;
        std::ranges::sort(inOrder, {}, [&](Column column) { return places[column]; });
        std::size_t next = 0;
        for (const std::string& cell : record.cells) {
            if (!cell.empty()) cells[inOrder[next++]] = cell;
        }
        return cells;
    }
    for (std::size_t place = width; place < record.cells.size(); ++place) {
        if (!record.cells[place].empty()) return std::nullopt;
    }
    for (const Column column : base::valuesOf<Column>) {
        if (places[column] >= record.cells.size()) return std::nullopt;
        cells[column] = record.cells[places[column]];
    }
    return cells;
}

std::size_t filledCellCount(const base::Record& record) {
    return record.cells.size() - static_cast<std::size_t>(std::ranges::count(record.cells, ""));
}

bool isHeader(const ScoreCells& cells) {
    return std::ranges::all_of(base::valuesOf<Column>,
                               [&](Column column) { return names(cells[column], column); });
}

} // namespace pothole::storage
