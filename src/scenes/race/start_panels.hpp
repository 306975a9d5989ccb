#pragma once

#include "hud.hpp"

/// What is shown beside the road as a race begins.
namespace pothole::scenes {

/// `beatsLeft` runs from 3 down to 0, and on to -1 while "GO" fades.
void drawCountdown(gfx::Canvas& canvas, const Game& game, float beatsLeft, bool split);

/// The road's name and its seed.
void drawRoadTitle(gfx::Canvas& canvas, const Game& game, const race::RaceState& state);

/// A player's keys, in a card whose top left is `corner`.
void drawKeyCard(gfx::Canvas& canvas, const Game& game, std::size_t seat, std::size_t players,
                 gfx::Vec2 corner);

inline constexpr float keyCardWidth = 250;
inline constexpr float narrowKeyCardWidth = 124;

} // namespace pothole::scenes
