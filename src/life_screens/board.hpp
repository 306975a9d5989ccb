#pragma once

#include "brush.hpp"

#include <utility>

namespace pothole::scenes::sandbox {

inline constexpr gfx::Color deadColor = gfx::rgb(0x222d45);

/// Draws the cells as one picture with no more dots than the screen has, repainted only when it changes.
class Board {
public:
    void drawCells(gfx::Canvas& canvas, const gfx::TileView& view, const Simulation& simulation);
    /// The cursor, with a ghost of the stamp if one is held.
    void drawBrush(gfx::Canvas& canvas, const Camera& camera, const Brush& brush);

private:
    /// A picture, and what it was painted from.
    struct Layer {
        struct Source {
            life::QuadPtr cells;
            life::QuadPtr before;
            gfx::TileRaster raster;

            bool operator==(const Source&) const = default;
        };

        bool changeTo(const Source& wanted) { return std::exchange(source, wanted) != wanted; }

        Source source;
        gfx::TilePicture picture;
    };

    Layer m_cells;
    Layer m_ghost;
};

} // namespace pothole::scenes::sandbox
