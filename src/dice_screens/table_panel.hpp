#pragma once

#include "plan.hpp"
#include "playback.hpp"

namespace pothole::scenes::dice_race {

/// Beside the board: the die, whose turn it is, what the last move did, and where everyone stands.
void drawTablePanel(gfx::Canvas& canvas, const ui::Shell& shell, const Sitting& sitting,
                    const Playback& playback);

/// Over the board, for what ends the race or is about to.
void drawBoardNotice(gfx::Canvas& canvas, gfx::Vec2 middle, std::string_view words);
void drawWinner(gfx::Canvas& canvas, const ui::Shell& shell, gfx::Vec2 middle, int seat,
                std::string_view name);

} // namespace pothole::scenes::dice_race
