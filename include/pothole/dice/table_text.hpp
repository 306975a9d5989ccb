#pragma once

#include "pothole/base/translator.hpp"
#include "pothole/dice/messages.hpp"
#include "pothole/dice/table.hpp"

namespace pothole::dice {

/// A for seat 0, B for seat 1, and so on.
char carLetter(int seat);

/// The track, ten cells to a row, with each cell's number, its effect and the cars on it.
std::string tableText(const Table& table);

/// A sentence on a move. `effect` is that of the cell where the car landed.
std::string moveSentence(const base::Translator& text, std::string_view name, const Moved& moved, int effect);

} // namespace pothole::dice
