#pragma once

#include "editor/brushes.hpp"
#include "map_view.hpp"
#include "pothole/gfx/atlas.hpp"
#include "pothole/gfx/canvas.hpp"

/// Draws a plan from above. It takes about as long at any zoom.
namespace pothole::scenes::editing {

struct MapCanvas {
    gfx::Canvas& canvas;
    const gfx::Atlas& atlas;
    const MapView& view;
};

inline constexpr gfx::Color waterColor = gfx::rgb(0x3f9fcb);
inline constexpr gfx::Color islandColor = gfx::rgb(0x6cb94f);

gfx::Color colorOf(race::Terrain terrain);
gfx::Color colorOf(race::Environment environment);

void drawGround(const MapCanvas& map, const race::Level& place);

/// With all that is painted on it. Beside the road, only an environment other than `home` shows.
void drawRoad(const MapCanvas& map, const editor::Plan& plan, race::Environment home);
void tintStretch(const MapCanvas& map, const editor::Plan& plan, editor::Stretch stretch, gfx::Color color);

/// The start line, the way round, and signs for weather and landmarks.
void drawSigns(const MapCanvas& map, const editor::Plan& plan);

const gfx::Sprite& spriteOf(const gfx::Atlas& atlas, const race::Item& item);
void drawItem(const MapCanvas& map, const editor::Plan& plan, const race::Item& item, float opacity = 1);

void drawHandle(gfx::Canvas& canvas, gfx::Vec2 at, float radius, gfx::Color color);

/// As large as fits in a square of that size.
void drawEmblem(gfx::Canvas& canvas, const gfx::Sprite& sprite, gfx::Vec2 middle, float size);

} // namespace pothole::scenes::editing
