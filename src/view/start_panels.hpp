#pragma once

#include "pothole/ui/widgets.hpp"

/// What is shown beside the road as a race begins.
namespace pothole::view {

/// `beatsLeft` runs from 3 down to 0, and on to -1 while "GO" fades.
void drawCountdown(gfx::Canvas& canvas, const ui::Shell& shell, float beatsLeft, gfx::Vec2 at, float radius);

/// The road's name, and under it where the road comes from.
void drawRoadTitle(gfx::Canvas& canvas, gfx::Vec2 corner, std::string_view name, std::string_view detail);

/// A player's keys, in a card whose top left is `corner`. On a circuit it tells how to drift.
void drawKeyCard(gfx::Canvas& canvas, const ui::Shell& shell, std::size_t player, std::size_t players,
                 gfx::Vec2 corner, bool onCircuit = false);

inline constexpr float keyCardWidth = 250;
inline constexpr float narrowKeyCardWidth = 124;

} // namespace pothole::view
