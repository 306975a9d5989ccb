#pragma once

#include "pothole/gfx/atlas.hpp"
#include "pothole/gfx/canvas.hpp"

/// How the ten seats are told apart.
namespace pothole::scenes::dice_race {

const gfx::Sprite& carOf(const gfx::Atlas& atlas, int seat);
gfx::Color colorOf(int seat);

/// A disc with the seat's letter, the same that the terminal shows.
void drawSeatBadge(gfx::Canvas& canvas, int seat, gfx::Vec2 at, float radius);

} // namespace pothole::scenes::dice_race
