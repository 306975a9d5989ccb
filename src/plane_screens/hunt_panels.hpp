#pragma once

#include "sortie.hpp"

/// What stands around the boards.
namespace pothole::scenes::plane_hunt {

inline constexpr gfx::Rect soloBoard{380, 122, 520, 520};
inline constexpr gfx::Rect playersBoard{84, 182, 470, 470};
inline constexpr gfx::Rect computersBoard{746, 182, 470, 470};

void drawSkyBackground(gfx::Canvas& canvas, const gfx::Atlas& atlas, float time);
void drawSoloPanels(gfx::Canvas& canvas, const SceneContext& context, const Mission& mission,
                    const Sortie& sortie);
void drawDuelPanels(gfx::Canvas& canvas, const SceneContext& context, const Sortie& sortie);

/// Whose turn it is, or how the game ended.
void drawStatus(gfx::Canvas& canvas, const SceneContext& context, const Sortie& sortie);

} // namespace pothole::scenes::plane_hunt
