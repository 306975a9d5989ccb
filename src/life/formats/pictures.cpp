// The formats that spell out every cell: plaintext and Life 1.05 as rows of dots and stars, Life 1.06 as
// a list of positions. David Bell's format is plaintext with repeat counts and an offset line.
#include "formats/fields.hpp"
#include "formats/formats.hpp"
#include "pothole/life/limits.hpp"
#include "pothole/life/report.hpp"
#include "refusals.hpp"
#include "tree_builder.hpp"

namespace pothole::life {
namespace {

constexpr std::string_view liveLetters = "Oo*Xx";

bool isPictureComment(std::string_view line) {
    return line.starts_with('!') || line.starts_with('#') || isOffsetLine(line);
}

/// Some people draw live cells with #, and then a row that starts with one passes for a comment.
void warnIfCommentIsRow(const Lines& lines, std::string_view comment, bool isAmongRows) {
    const bool isRow = comment.starts_with('#') && comment.find_first_not_of("#.") == std::string_view::npos;
    if (isRow && (isAmongRows || comment.find('.') != std::string_view::npos))
        lines.warn("a line that starts with # is a comment, not a row of cells");
}

/// Takes the 12 from "12.O", as David Bell's format shortens rows. A row of 0s and 1s has no counts.
std::int64_t takeRepeatCount(std::string_view& row) {
    const std::size_t digits = row.find_first_not_of("0123456789");
    if (digits == 0 || digits == std::string_view::npos || !isPictureRow(row.substr(digits, 1))) return 1;
    const auto count = base::parseInteger(row.substr(0, digits));
    if (!count) failOutOfReach();
    if (*count < 2 || row[digits] == ' ' || row[digits] == '\t') return 1;
    row.remove_prefix(digits);
    return *count;
}

void addPictureRow(TreeBuilder& builder, Cell at, std::string_view row, bool spacesAreDead = false) {
    requireWithinReach(at, 0);
    for (; !row.empty(); row.remove_prefix(1)) {
        const std::int64_t count = takeRepeatCount(row);
        if (at.x > reachAt(0) - (count - 1)) failOutOfReach();
        const bool isSpace = row.front() == ' ' || row.front() == '\t';
        if (liveLetters.find(row.front()) != std::string_view::npos) {
            builder.addRun(pointOf(at), static_cast<std::uint64_t>(count));
        } else if (row.front() != '.' && !isSpace) {
            failOnLetter(row, "a dot for a dead cell, or O or * for a live one");
        }
        if (!isSpace || spacesAreDead) at.x += count;
    }
}

/// A picture without any dot uses spaces for dead cells. Returns how far all of its rows are indented.
std::optional<std::size_t> indentOfDotlessPicture(Lines lines) {
    std::size_t indent = std::string_view::npos;
    while (const auto line = lines.next()) {
        if (line->empty() || isPictureComment(*line)) continue;
        if (line->find('.') != std::string_view::npos) return std::nullopt;
        indent = std::min(indent, lines.untrimmed().find_first_not_of(" \t"));
    }
    return indent;
}

} // namespace

bool isPictureRow(std::string_view line) {
    return std::ranges::all_of(line, [](char c) {
        return c == '.' || c == ' ' || c == '\t' || liveLetters.find(c) != std::string_view::npos;
    });
}

bool isOffsetLine(std::string_view line) {
    const std::size_t movesEnd = line.find_first_not_of("0123456789hjkl");
    return movesEnd != std::string_view::npos &&
           (line.substr(movesEnd) == "@!" || line.substr(movesEnd) == "@");
}

Pattern readPlaintext(Lines& lines, std::size_t memoryCap) {
    TreeBuilder builder(memoryCap);
    const auto indent = indentOfDotlessPicture(lines);
    std::int64_t y = 0;
    while (const auto line = lines.next()) {
        const auto position = after("#p ", *line);
        if (y > 0 && (isOffsetLine(*line) || (position && parseCellField(*position))))
            lines.warn("a position among the rows is ignored; the rows below go on under those above");
        if (const auto rule = after("#r ", *line); rule && rule->find('/') != std::string_view::npos)
            requireConwaysRule(*rule);
        if (isPictureComment(*line)) {
            warnIfCommentIsRow(lines, *line, y > 0);
            if (isOffsetLine(*line)) ++y; // Golly takes it for an empty row.
        } else if (!line->empty()) {
            addPictureRow(builder, {0, y++}, lines.untrimmed().substr(indent.value_or(0)),
                          indent.has_value());
        } else if (y > 0) {
            ++y;
        }
    }
    return {builder.build(), 0};
}

std::string writePlaintext(const Pattern& pattern) {
    const auto box = pattern.box();
    if (box &&
        (static_cast<double>(box->width()) + 1) * static_cast<double>(box->height()) >= largestPatternFile) {
        failTooLargeToWrite();
    }
    return fmt::format("!Generation {}\n", pattern.generation()) +
           (box ? drawCells(pattern, *box, 'O') : ".\n");
}

Pattern readLife105(Lines& lines, std::size_t memoryCap) {
    TreeBuilder builder(memoryCap);
    Cell at;
    while (const auto line = lines.next()) {
        if (const auto position = after("#p", *line)) {
            at = position->empty() ? Cell{} : requireCellField(*position);
        } else if (const auto rule = after("#r", *line)) {
            requireConwaysRule(*rule);
        } else if (line->starts_with('#')) {
            warnIfCommentIsRow(lines, *line, false);
        } else if (!line->empty()) {
            addPictureRow(builder, at, *line);
            ++at.y;
        }
    }
    return {builder.build(), 0};
}

Pattern readLife106(Lines& lines, std::size_t memoryCap) {
    TreeBuilder builder(memoryCap);
    while (const auto line = lines.next()) {
        if (const auto rule = after("#r ", *line)) requireConwaysRule(*rule);
        if (line->empty() || line->starts_with('#')) continue;
        const Cell cell = requireCellField(*line);
        requireWithinReach(cell, 0);
        builder.addRun(pointOf(cell), 1);
    }
    return {builder.build(), 0};
}

} // namespace pothole::life
