#pragma once

#include "pothole/life/pattern.hpp"

#include <optional>
#include <string>
#include <string_view>

/// Patterns and numbers as the terminal shows and takes them.
namespace pothole::life {

/// One line: {"generation":"4","population":"5","box":[1,1,3,3]}. The counts are strings because they
/// outgrow the numbers of most JSON readers.
std::string toJson(const Summary& summary);

/// The cells of `box`, a line for each row, with dots for the dead.
std::string drawCells(const Pattern& pattern, Box box, char live);

/// "1000", "1,000", "1e9", "2.5e6" or "2^30". Nothing unless it is a whole number up to the last generation.
std::optional<Generation> parseGenerations(std::string_view text);

} // namespace pothole::life
