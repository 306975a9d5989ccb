#pragma once

#include "pothole/dice/table.hpp"

namespace pothole::dice {

/// A for seat 0, B for seat 1, and so on.
char carLetter(int seat);

/// The track, ten cells to a row, with each cell's number, its effect and the cars on it.
std::string tableText(const Table& table);

} // namespace pothole::dice
