#include "pothole/plane/map_file.hpp"

#include "pothole/base/error.hpp"
#include "pothole/base/text.hpp"

#include <algorithm>

namespace pothole::plane {
namespace {

struct MapLine {
    std::string_view source;
    int number = 0;
    std::string_view text;
    std::vector<std::string> values;

    [[noreturn]] void fail(std::string_view cause) const {
        base::fail("{}: line {}: {}", source, number, cause);
    }
};

/// Whatever a person, an editor or a spreadsheet may put between values counts as a space.
std::vector<std::string> valuesIn(std::string_view line) {
    constexpr std::u32string_view separators = U",;|\"\u00A0\u200B\u202F\u3000\uFEFF\x1A";
    std::u32string letters = base::decodeUtf8(line);
    std::ranges::replace_if(
        letters, [&](char32_t c) { return separators.find(c) != std::u32string_view::npos; }, U' ');
    const std::string spaced = base::encodeUtf8(letters);
    const auto words = base::words(spaced);
    return {words.begin(), words.end()};
}

/// Without the blank lines and the comments.
std::vector<MapLine> filledLines(std::string_view text, std::string_view source) {
    std::vector<MapLine> lines;
    int number = 0;
    for (const std::string_view line : base::split(text, '\n')) {
        MapLine filled{source, ++number, base::trim(line), valuesIn(line)};
        if (!filled.values.empty() && !filled.text.starts_with('#')) lines.push_back(std::move(filled));
    }
    return lines;
}

bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

bool isTitle(const MapLine& line) {
    const auto hasLetter = [](const std::string& value) {
        return std::ranges::any_of(base::lowerAscii(value), [](char c) { return c >= 'a' && c <= 'z'; });
    };
    return std::ranges::any_of(line.values, hasLetter) || std::ranges::none_of(line.text, isDigit);
}

/// `note` is added to any complaint.
Map emptyMapOfSize(const MapLine& line, std::string_view note) {
    if (line.values.size() != 2) {
        line.fail(fmt::format(R"(expected the size as two numbers, rows and columns, not "{}"{})",
                              base::excerpt(line.text), note));
    }
    const auto side = [&](const std::string& value, std::string_view name) {
        const auto number = base::parseInteger(value);
        if (!number || *number < 1 || *number > longestSide) {
            line.fail(fmt::format(R"(the number of {} must be from 1 to {}, not "{}"{})", name, longestSide,
                                  base::excerpt(value), note));
        }
        return static_cast<int>(*number);
    };
    return {side(line.values[0], "rows"), side(line.values[1], "columns")};
}

/// "010" alone on its line is three values. Among others it is one wrong value.
std::vector<std::string> rowValues(const MapLine& line) {
    if (line.values.size() > 1 || !std::ranges::all_of(line.values.front(), isDigit)) return line.values;
    std::vector<std::string> digits;
    for (const char digit : line.values.front()) digits.emplace_back(1, digit);
    return digits;
}

void readRow(const MapLine& line, int row, Map& map) {
    const std::vector<std::string> values = rowValues(line);
    for (const std::string& value : values) {
        if (value != "0" && value != "1") {
            line.fail(fmt::format(R"(a value must be 0 (sky) or 1 (plane), not "{}")", base::excerpt(value)));
        }
    }
    if (std::ssize(values) != map.columns()) {
        line.fail(fmt::format("expected {} values in the row, found {}", map.columns(), values.size()));
    }
    int column = 0;
    for (const std::string& value : values)
        map[{row, column++}] = value == "1" ? Content::Plane : Content::Sky;
}

} // namespace

Map parseMap(std::string_view text, std::string_view source) {
    const std::vector<MapLine> lines = filledLines(text, source);
    if (lines.empty())
        base::fail("{}: line 1: the file is empty; a map starts with its rows and columns", source);
    const auto size = std::ranges::find_if_not(lines, isTitle);
    if (size == lines.end()) lines.front().fail("no line gives the size as two numbers, rows and columns");

    const bool titled = size != lines.begin();
    Map map =
        emptyMapOfSize(*size, titled ? fmt::format(" (line {} is read as a title)", size[-1].number) : "");
    int row = 0;
    for (const MapLine& line : std::span(size + 1, lines.end())) {
        if (row == map.rows()) {
            line.fail(fmt::format("one row too many: line {} announces {}", size->number, map.rows()));
        }
        readRow(line, row++, map);
    }
    if (row < map.rows()) {
        lines.back().fail(fmt::format("the map ends after {} of the {} rows that line {} announces", row,
                                      map.rows(), size->number));
    }
    if (!map.contains(Content::Plane)) size->fail("the map has no plane: at least one value must be 1");
    return map;
}

Map readMap(const std::filesystem::path& file) {
    return parseMap(base::readTextFile(file, mapSizeLimit), base::pathText(file));
}

} // namespace pothole::plane
