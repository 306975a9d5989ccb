#include "formats/fields.hpp"

#include "pothole/base/error.hpp"
#include "pothole/base/text.hpp"
#include "pothole/life/limits.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace pothole::life {
namespace {

std::string plainSpelling(std::string_view rule) {
    std::string spelling = base::lowerAscii(rule);
    std::erase_if(spelling, [](char c) { return c == ' ' || c == '\t' || c == '"' || c == '\''; });
    if (const auto swapped = spelling.find("32"); swapped != std::string::npos)
        spelling.replace(swapped, 2, "23");
    return spelling;
}

} // namespace

bool isLifeHistory(std::string_view rule) {
    const std::string spelling = plainSpelling(rule);
    return spelling == "lifehistory" || spelling == "b3/s23history";
}

void failOnBoundaryState() {
    base::fail("the LifeHistory state F (6) is a boundary, which Conway's Life does not have");
}

void requireConwaysRule(std::string_view rule) {
    const std::string spelling = plainSpelling(rule);
    constexpr std::array<std::string_view, 8> conways{"b3/s23", "b3s23", "s23/b3", "s23b3",
                                                      "23/3",   "life",  "conway", "conwayslife"};
    if (std::ranges::find(conways, spelling) != conways.end() || isLifeHistory(rule)) return;
    if (spelling.find(':') != std::string::npos) {
        base::fail("the rule \"{}\" is for a bounded grid, and this grid has no edges", base::excerpt(rule));
    }
    base::fail("the rule \"{}\" is not Conway's Life (B3/S23)", base::excerpt(rule));
}

Generation parseGenerationField(std::string_view text) {
    const auto number = base::parseInteger(text);
    if (!number || *number < 0 || std::cmp_greater(*number, lastGeneration)) {
        base::fail("the generation \"{}\" is not a whole number from 0 to 2^60", base::excerpt(text));
    }
    return static_cast<Generation>(*number);
}

std::optional<Cell> parseCellField(std::string_view text) {
    auto gap = text.find_first_of(",;");
    if (gap == std::string_view::npos) gap = text.find_first_of(" \t");
    if (gap == std::string_view::npos) return std::nullopt;
    const auto x = base::parseInteger(text.substr(0, gap));
    const auto y = base::parseInteger(text.substr(gap + 1));
    return x && y ? std::optional(Cell{*x, *y}) : std::nullopt;
}

Cell requireCellField(std::string_view text) {
    const auto cell = parseCellField(text);
    if (!cell) base::fail("\"{}\" is not a position: two whole numbers up to 2^62", base::excerpt(text));
    return *cell;
}

void failOnLetter(std::string_view text, std::string_view expected) {
    base::fail("expected {}, but found \"{}\"", expected, base::excerpt(text, 20));
}

void failTooLargeToWrite() {
    base::fail(
        "the pattern is too large for this format (the limit is {} MB); macrocell (.mc) is the most compact",
        largestPatternFile / base::mebibyte);
}

} // namespace pothole::life
