// The formats that spell out every cell: plaintext and Life 1.05 as rows of dots and stars, Life 1.06 as
// a list of positions.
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
    return line.starts_with('!') || line.starts_with('#');
}

void addPictureRow(TreeBuilder& builder, Cell at, std::string_view row, bool spacesAreDead = false) {
    requireWithinReach(at, 0);
    for (std::size_t i = 0; i < row.size(); ++i) {
        const bool isSpace = row[i] == ' ' || row[i] == '\t';
        if (liveLetters.find(row[i]) != std::string_view::npos) {
            requireWithinReach(at, 0);
            builder.addRun(pointOf(at), 1);
        } else if (row[i] != '.' && !isSpace) {
            failOnLetter(row.substr(i), "a dot for a dead cell, or O or * for a live one");
        }
        if (!isSpace || spacesAreDead) ++at.x;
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

Pattern readPlaintext(Lines& lines, std::size_t memoryCap) {
    TreeBuilder builder(memoryCap);
    const auto indent = indentOfDotlessPicture(lines);
    std::int64_t y = 0;
    while (const auto line = lines.next()) {
        if (isPictureComment(*line) || (line->empty() && y == 0)) continue;
        if (!line->empty())
            addPictureRow(builder, {0, y}, lines.untrimmed().substr(indent.value_or(0)), indent.has_value());
        ++y;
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
        } else if (!line->empty() && !line->starts_with('#')) {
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
