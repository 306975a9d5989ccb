#pragma once

#include "named_run.hpp"

namespace pothole::scenes {

/// The start of a row in a table of the field: the place from 0, the car, and who drives it. A player's row
/// stands out in their colour. It leaves the row free from `driverRowWidth` on.
void drawDriverRow(gfx::Canvas& canvas, const Game& game, const NamedRun& named, std::size_t seat,
                   std::size_t place, const gfx::Rect& row);

inline constexpr float driverRowWidth = 250;

} // namespace pothole::scenes
