#pragma once

#include "pothole/gfx/canvas.hpp"

#include <memory>
#include <optional>

namespace pothole::gfx {

/// A cell of a grid without edges. x grows to the right and y downward.
struct Tile {
    std::int64_t x = 0;
    std::int64_t y = 0;

    bool operator==(const Tile&) const = default;
};

/// Both corners included.
struct TileBox {
    Tile first;
    Tile last;

    bool contains(Tile tile) const {
        return tile.x >= first.x && tile.x <= last.x && tile.y >= first.y && tile.y <= last.y;
    }
    bool operator==(const TileBox&) const = default;
};

/// Dots that cover a view. Each stands for a square of 2^level tiles a side.
struct TileRaster {
    Tile corner; ///< A multiple of 2^level, so that panning never makes the dots shimmer.
    int level = 0;
    std::size_t width = 0;
    std::size_t height = 0;

    bool operator==(const TileRaster&) const = default;
};

/// A camera on a grid, and the drawing of what it sees. Its place is a whole tile plus a fraction, so it is
/// as exact at 2^62 as at the origin.
class TileView {
public:
    /// Tile sizes are in canvas units. It starts on the middle of tile (0, 0), at the largest size.
    explicit TileView(const Rect& area, double smallestTile = 0x1p-54, double largestTile = 128);

    const Rect& area() const { return m_area; }
    /// What was in the middle stays in the middle.
    void setArea(const Rect& area) { m_area = area; }
    double tileSize() const { return m_tileSize; }

    /// Drags the grid along.
    void pan(Vec2 by);
    /// What is under `point` stays there.
    void zoomAbout(Vec2 point, double factor);
    /// Shows the whole box as large as it can be, with `margin` units around it.
    void fit(const TileBox& box, float margin = 0);

    Tile tileAt(Vec2 point) const;
    Rect rectOf(Tile tile) const { return rectOf(TileBox{tile, tile}); }
    Rect rectOf(const TileBox& box) const;
    TileBox visible() const;

    /// Calls `drawTile(Tile, const Rect&)` for each visible tile of `box`, row by row. The rectangles meet on
    /// whole pixels, and sprites from one page make one batch. For small tiles use a TilePicture.
    void drawTiles(Canvas& canvas, const TileBox& box,
                   const std::function<void(Tile, const Rect&)>& drawTile) const;

    /// Lines one pixel wide between the tiles of `box`. They fade out as the tiles get small.
    void drawGrid(Canvas& canvas, const TileBox& box, Color color) const;

    /// The finest raster whose dots are at least `smallestDot` units wide.
    TileRaster raster(float smallestDot = 1) const;
    Rect rectOf(const TileRaster& raster) const;

    bool operator==(const TileView&) const = default;

private:
    /// A place along one axis.
    struct Place {
        std::int64_t whole = 0;
        double fraction = 0.5;

        Place moved(double tiles) const;
        double distanceTo(std::int64_t edge) const;
        bool operator==(const Place&) const = default;
    };

    Vec2 cornerOf(Tile tile, double tilesFurther = 0) const;
    std::optional<TileBox> visiblePartOf(const TileBox& box) const;

    Rect m_area;
    double m_smallestTile;
    double m_largestTile;
    double m_tileSize;
    Place m_x;
    Place m_y;
};

/// Tiles drawn as one painted page, so that the cost follows the pixels and not the tiles.
class TilePicture {
public:
    using Palette = std::array<Color, 256>;

    /// `dots` has an index into the palette for each dot of the raster, row by row.
    void paint(const TileRaster& raster, std::span<const std::uint8_t> dots, const Palette& palette);

    /// What was last painted, where the view now has it.
    void draw(Canvas& canvas, const TileView& view) const;

private:
    TileRaster m_raster;
    std::unique_ptr<Page> m_page;
};

} // namespace pothole::gfx
