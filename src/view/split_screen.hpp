#pragma once

#include "camera_rig.hpp"
#include "pothole/race/state.hpp"

/// How the window is shared out: whole for one player, in halves for two, and in quarters for three or four.
namespace pothole::view {

inline bool isQuartered(const race::RaceState& state) {
    return state.playerCount() > 2;
}

/// From 0, in reading order.
gfx::Rect quarterOf(const gfx::Rect& bounds, std::size_t number);

Framing framingFor(const race::RaceState& state, std::size_t player, const gfx::Rect& bounds);

/// Fills whatever no view covers.
void drawDividers(gfx::Canvas& canvas, std::size_t players);

} // namespace pothole::view
