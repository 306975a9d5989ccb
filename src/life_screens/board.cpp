#include "board.hpp"

#include "pothole/gfx/shapes.hpp"
#include "pothole/life/render.hpp"

namespace pothole::scenes::sandbox {
namespace {

using namespace gfx;
using Palette = TilePicture::Palette;

/// From this size up, a cell shows whether it has just been born or has just died.
constexpr double smallestCellWithAge = 3;

/// From ember through gold to white. Life is sparse, and more so the larger the square that a dot stands for,
/// so the shades follow the logarithm of the density and reach gold sooner far out.
Palette densityPalette(int level) {
    const float golden = std::log(mix(32.F, 8.F, ramp(real(level), 1, 7)));
    const float full = std::log(255.F);
    Palette palette{deadColor};
    for (std::size_t density = 1; density < palette.size(); ++density) {
        const float heat = std::log(real(density));
        palette[density] = mix(mix(rgb(0xb8552e), colors::gold, ramp(heat, 0, golden)), colors::paper,
                               ramp(heat, golden, full));
    }
    return palette;
}

/// By twice whether it is alive, plus whether it was.
Palette agePalette() {
    return {deadColor, mix(deadColor, colors::red, 0.24F), colors::gold, colors::paper};
}

Palette ghostPalette() {
    Palette palette;
    palette.fill(colors::green.faded(0.85F));
    palette[0] = colors::none;
    return palette;
}

/// In a small window a unit is less than a pixel, and dots that small would drop out.
TileRaster rasterFor(const Canvas& canvas, const TileView& view) {
    return view.raster(std::max(1.F, 1 / canvas.pixelsPerUnit()));
}

std::vector<std::uint8_t> dotsOf(const Pattern& pattern, const TileRaster& raster) {
    return life::render(pattern,
                        {{raster.corner.x, raster.corner.y}, raster.level, raster.width, raster.height})
        .density;
}

void drawCrosshair(Canvas& canvas, Vec2 at) {
    for (const Vec2 way : {Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}, Vec2{0, -1}}) {
        const Rect arm = Rect::around(at + way * 12, way.x == 0 ? 2 : 10, way.y == 0 ? 2 : 10);
        fillRect(canvas, arm.grown(1), colors::ink);
        fillRect(canvas, arm, colors::green);
    }
}

} // namespace

void Board::drawCells(Canvas& canvas, const TileView& view, const Simulation& simulation) {
    const TileRaster raster = rasterFor(canvas, view);
    const bool showsAge = raster.level == 0 && view.tileSize() >= smallestCellWithAge;
    const Pattern& pattern = simulation.pattern();
    if (m_cells.changeTo({pattern.tree(), showsAge ? simulation.before().tree() : nullptr, raster})) {
        std::vector<std::uint8_t> dots = dotsOf(pattern, raster);
        if (showsAge) {
            std::ranges::transform(dots, dotsOf(simulation.before(), raster), dots.begin(),
                                   [](std::uint8_t now, std::uint8_t before) {
                                       return static_cast<std::uint8_t>((now & 2U) | (before & 1U));
                                   });
        }
        m_cells.picture.paint(raster, dots, showsAge ? agePalette() : densityPalette(raster.level));
    }

    const Canvas::Scope scope(canvas);
    canvas.setOpaque(true);
    // The picture falls short only where the coordinates end.
    const Rect covered = view.rectOf(raster).overlap(view.area()).grown(0.1F);
    if (covered.width < view.area().width || covered.height < view.area().height)
        fillRect(canvas, view.area(), colors::ink);
    m_cells.picture.draw(canvas, view);
    canvas.setOpaque(false);
    view.drawGrid(canvas, view.visible(), colors::ink);
}

void Board::drawBrush(Canvas& canvas, const Camera& camera, const Brush& brush) {
    constexpr float smallestPlainFrame = 8;
    const TileView& view = camera.view();
    const auto reach = brush.reach();
    const Canvas::Scope scope(canvas);
    canvas.clip(view.area());
    if (reach && brush.tool() == Tool::Stamp) {
        const int level = rasterFor(canvas, view).level;
        const auto dots = [&](std::uint64_t cells) {
            return static_cast<std::size_t>((cells - 1) >> level) + 1;
        };
        const TileRaster atOrigin{{}, level, dots(reach->width()), dots(reach->height())};
        const TileRaster placed{tileOf(reach->min), level, atOrigin.width, atOrigin.height};
        if (m_ghost.changeTo({brush.stamp().tree(), nullptr, placed}))
            m_ghost.picture.paint(placed, dotsOf(brush.stamp(), atOrigin), ghostPalette());
        m_ghost.picture.draw(canvas, view);
        view.drawGrid(canvas, tilesOf(*reach), colors::ink);
    }
    const Rect frame = reach ? view.rectOf(tilesOf(*reach)) : Rect{};
    if (frame.width < smallestPlainFrame) drawCrosshair(canvas, camera.cursor());
    if (!reach) return;
    const bool erases = brush.tool() == Tool::Eraser;
    const Color color = erases ? colors::red : colors::green;
    strokeRect(canvas, frame.grown(2), 2, color);
    if (erases) strokeLine(canvas, {frame.x, frame.bottom()}, {frame.right(), frame.y}, 2, color);
}

} // namespace pothole::scenes::sandbox
