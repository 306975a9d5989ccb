#pragma once

#include "pothole/dice/track.hpp"
#include "pothole/gfx/atlas.hpp"
#include "pothole/gfx/tile_view.hpp"

namespace pothole::scenes::dice_race {

/// The track, laid to and fro up the screen through countryside, desert and snow.
class WindingRoad {
public:
    /// Tiles of road behind cell 1, for the cars to line up on.
    static constexpr int gridTiles = 2;

    struct Spot {
        gfx::Vec2 at;
        gfx::Vec2 forward; ///< Of length 1.
    };

    WindingRoad(const gfx::Atlas& atlas, const gfx::Rect& area, dice::Track track);

    /// `place` is a cell's number, or anything between two.
    Spot spotAt(float place) const;
    float tileSize() const { return gfx::real(m_view.tileSize()); }

    void draw(gfx::Canvas& canvas) const;

private:
    /// Any number has a tile: the road goes on in the same way beyond both ends.
    gfx::Tile tileOf(int cell) const;
    std::optional<int> cellOn(gfx::Tile tile) const;
    gfx::Vec2 stepAfter(int cell) const;
    gfx::TileBox box() const;
    std::size_t landOf(std::int64_t row) const;

    void drawLand(gfx::Canvas& canvas) const;
    void drawProp(gfx::Canvas& canvas, gfx::Tile tile, const gfx::Rect& area) const;
    void drawTarmac(gfx::Canvas& canvas, int cell, const gfx::Rect& area) const;
    void drawItem(gfx::Canvas& canvas, int cell) const;
    void drawLabels(gfx::Canvas& canvas, int cell) const;

    const gfx::Atlas& m_atlas;
    dice::Track m_track;
    gfx::TileView m_view;
    int m_columns = 0;
};

} // namespace pothole::scenes::dice_race
