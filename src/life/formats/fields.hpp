#pragma once

#include "pothole/life/pattern.hpp"

#include <optional>
#include <string_view>

/// The pieces that several formats share. They throw base::Error with the cause alone; the place is added
/// by parsePatternFile.
namespace pothole::life {

/// LifeHistory is Conway's Life with marks on the cells: its odd states are alive and its even ones dead.
bool isLifeHistory(std::string_view rule);

/// State 6 kills its neighbours, so a pattern that has it is not Conway's Life.
[[noreturn]] void failOnBoundaryState();

/// Accepts LifeHistory and the spellings of B3/S23, and refuses any other rule or a bounded grid by name.
void requireConwaysRule(std::string_view rule);

Generation parseGenerationField(std::string_view text);

/// Two integers, with spaces, a comma or a semicolon between them.
std::optional<Cell> parseCellField(std::string_view text);

/// The same, or an error.
Cell requireCellField(std::string_view text);

/// Refuses the letter that `text` starts with.
[[noreturn]] void failOnLetter(std::string_view text, std::string_view expected);

[[noreturn]] void failTooLargeToWrite();

} // namespace pothole::life
