#include "score_cells.hpp"

#include "pothole/base/error.hpp"
#include "pothole/base/letters.hpp"
#include "pothole/base/text.hpp"

namespace pothole::storage {
namespace {

using base::DateOrder;
using base::DecimalMark;
using base::Fixed;
using namespace base::literals;

[[noreturn]] void refuseCell(const ScoreCells& cells, Column column, std::string_view cause) {
    if (cells[column].empty()) base::fail("{} is empty", base::nameOf(column));
    base::fail("{} \"{}\" {}", base::nameOf(column), base::excerpt(cells[column]), cause);
}

/// What a column of numbers may hold.
struct NumberRule {
    Column column;
    Fixed low;
    Fixed high;
    bool whole;
};

Fixed numberIn(const ScoreCells& cells, const NumberRule& rule, const SpellingClues& clues) {
    const auto reading = [&](DecimalMark mark) -> std::optional<Fixed> {
        const auto value = base::parseSpelledNumber(cells[rule.column], mark);
        if (!value || *value < rule.low || *value > rule.high) return std::nullopt;
        return rule.whole && *value != value->whole() ? std::nullopt : value;
    };
    const bool commas = clues.marks == std::set{DecimalMark::Comma};
    const auto usual = reading(commas ? DecimalMark::Comma : DecimalMark::Point);
    const auto other = reading(commas ? DecimalMark::Point : DecimalMark::Comma);
    if (!usual && !other) {
        refuseCell(cells, rule.column,
                   fmt::format("must be a {}number from {} to {}", rule.whole ? "whole " : "",
                               toString(rule.low), toString(rule.high)));
    }
    if (!usual || !other || usual == other) return usual ? *usual : *other;

    // As in 4,500. The file's usual reading must also be the one that suits the column: thousands for a
    // score, decimals for km and seconds.
    if (rule.whole == (*usual > *other)) return *usual;
    refuseCell(cells, rule.column,
               fmt::format("could be {} or {}; write one of these",
                           toString(std::min(*usual, *other), rule.whole ? 0 : 4),
                           toString(std::max(*usual, *other))));
}

std::string dateIn(const ScoreCells& cells, const SpellingClues& clues) {
    const auto dayFirst = base::parseSpelledDate(cells[Column::Date], DateOrder::DayFirst);
    const auto monthFirst = base::parseSpelledDate(cells[Column::Date], DateOrder::MonthFirst);
    if (!dayFirst && !monthFirst) refuseCell(cells, Column::Date, "must be a date such as 2026-12-25");
    if (!dayFirst || !monthFirst || dayFirst == monthFirst) return dayFirst ? *dayFirst : *monthFirst;
    if (clues.orders.size() == 1) return clues.orders.contains(DateOrder::DayFirst) ? *dayFirst : *monthFirst;
    refuseCell(cells, Column::Date,
               fmt::format("could be {} or {}; write one of these", *dayFirst, *monthFirst));
}

std::string nameIn(const ScoreCells& cells) {
    std::u32string letters = base::decodeUtf8(base::composeAccents(cells[Column::Name]));
    std::ranges::replace(letters, U'\u00A0', U' ');
    if (letters.find(U'\uFFFD') != std::u32string::npos) {
        refuseCell(cells, Column::Name, "has lost letters; type it again and save the file as UTF-8");
    }
    std::string name(base::trim(base::encodeUtf8(letters)));
    if (!isValidName(name)) {
        refuseCell(
            cells, Column::Name,
            fmt::format("must be up to {} letters, digits, spaces and _ . - and start with a letter or digit",
                        maxNameLetters));
    }
    return name;
}

/// Any word will do: the model may have left the game since.
std::string carIn(const ScoreCells& cells) {
    std::string car = base::lowerAscii(base::composeAccents(cells[Column::Car]));
    const std::u32string letters = base::decodeUtf8(car);
    if (car.empty() || car.size() > 32 || !base::isLetter(letters.front()) ||
        !std::ranges::all_of(letters, [](char32_t letter) { return isNameLetter(letter, false); })) {
        refuseCell(cells, Column::Car, "must be the name of a model");
    }
    return car;
}

/// Never three decimals, which could be taken for thousands.
std::string spellMeasure(Fixed value) {
    return toString(value, roundTo(value, 0.01_fx) == value ? 2 : 6);
}

} // namespace

void SpellingClues::learnFrom(const ScoreCells& cells) {
    for (const Column column : {Column::Km, Column::Seconds}) {
        const bool point = base::parseSpelledNumber(cells[column], DecimalMark::Point).has_value();
        const bool comma = base::parseSpelledNumber(cells[column], DecimalMark::Comma).has_value();
        if (point != comma) marks.insert(point ? DecimalMark::Point : DecimalMark::Comma);
    }
    const bool dayFirst = base::parseSpelledDate(cells[Column::Date], DateOrder::DayFirst).has_value();
    const bool monthFirst = base::parseSpelledDate(cells[Column::Date], DateOrder::MonthFirst).has_value();
    if (dayFirst != monthFirst) orders.insert(dayFirst ? DateOrder::DayFirst : DateOrder::MonthFirst);
}

ScoreRow rowFromCells(const ScoreCells& cells, const SpellingClues& clues) {
    ScoreRow row;
    row.name = nameIn(cells);
    row.score = numberIn(cells, {Column::Score, 0, highestScore, true}, clues).whole();
    row.km = numberIn(cells, {Column::Km, 0, mostKmOrSeconds, false}, clues);
    row.seconds = numberIn(cells, {Column::Seconds, 0, mostKmOrSeconds, false}, clues);
    row.level = numberIn(cells, {Column::Level, 1, highestScoredLevel, true}, clues).whole();
    row.car = carIn(cells);
    row.date = dateIn(cells, clues);
    return row;
}

ScoreCells cellsFromRow(const ScoreRow& row) {
    return {{row.name, std::to_string(row.score), spellMeasure(row.km), spellMeasure(row.seconds),
             std::to_string(row.level), row.car, row.date}};
}

} // namespace pothole::storage
