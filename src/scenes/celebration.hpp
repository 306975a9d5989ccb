#pragma once

#include "wording.hpp"

/// The pieces of a prize-giving. `seconds` is how long it has been on.
namespace pothole::scenes {

/// By place, from 0.
inline constexpr std::array podiumMetals{race::Medal::Gold, race::Medal::Silver, race::Medal::Bronze};

using view::metalColor;

/// In capitals at the top of the stage, with a line under it.
void drawHeadline(gfx::Canvas& canvas, std::string_view headline, std::string_view line, bool isWin,
                  float seconds);

/// Slowly turning rays of light.
void drawRays(gfx::Canvas& canvas, gfx::Vec2 middle, float radius, float seconds);

/// A string of pennants that hangs between two points.
void drawBunting(gfx::Canvas& canvas, gfx::Vec2 from, gfx::Vec2 to, float seconds);

/// A cheering crowd seen from behind, along the foot of `area`.
void drawCrowd(gfx::Canvas& canvas, const gfx::Rect& area, float seconds);

/// Where the step for this place, from 0, stands on a podium whose highest step fills `area`'s height.
gfx::Rect podiumStep(const gfx::Rect& area, std::size_t place);
void drawPodiumStep(gfx::Canvas& canvas, const gfx::Rect& step, std::size_t place, std::string_view name,
                    std::string_view detail);

/// How far above its step a prize still is: they drop in one by one, the winner's last.
float dropHeight(std::size_t place, float seconds);

/// With the emblem of the cup of that id. It is 300 high at scale 1.
void drawTrophy(gfx::Canvas& canvas, const gfx::Atlas& atlas, std::string_view cupId, race::Medal metal,
                gfx::Vec2 foot, float scale);

} // namespace pothole::scenes
