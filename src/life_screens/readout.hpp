#pragma once

#include "camera.hpp"
#include "pothole/ui/shell.hpp"

/// The panels that lie over the board.
namespace pothole::scenes::sandbox {

/// Generation and population to the last digit, the speed, the scale, and the way to a lost pattern.
void drawReadout(gfx::Canvas& canvas, const ui::Shell& shell, const Simulation& simulation,
                 const gfx::TileView& view);

/// The strip behind the hints. For a mouse it also says what the buttons do.
void drawHintStrip(gfx::Canvas& canvas, const ui::Shell& shell, const gfx::Rect& board,
                   std::string_view mouseHelp);

void drawActivity(gfx::Canvas& canvas, const gfx::Rect& board, std::string_view activity);

} // namespace pothole::scenes::sandbox
