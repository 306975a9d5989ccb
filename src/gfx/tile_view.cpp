#include "pothole/gfx/tile_view.hpp"

#include "pothole/gfx/shapes.hpp"

#include <cstring>
#include <limits>

namespace pothole::gfx {
namespace {

constexpr std::int64_t lowestTile = std::numeric_limits<std::int64_t>::min();
/// One short of the end, so that the tile after any tile has a number.
constexpr std::int64_t highestTile = std::numeric_limits<std::int64_t>::max() - 1;

/// Exact even when the distance does not fit a signed number.
std::uint64_t tilesBetween(std::int64_t low, std::int64_t high) {
    return static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low);
}

std::int64_t saturatingSum(std::int64_t start, double wholeTiles) {
    const auto length = static_cast<std::uint64_t>(std::min(std::abs(wholeTiles), 0x1.fffffffffffffp63));
    const auto bits = static_cast<std::uint64_t>(start);
    if (wholeTiles < 0)
        return static_cast<std::int64_t>(bits - std::min(length, tilesBetween(lowestTile, start)));
    return static_cast<std::int64_t>(bits + std::min(length, tilesBetween(start, highestTile)));
}

std::array<std::uint8_t, 4> pixelBytes(Color color) {
    const auto byte = [](float channel) {
        return static_cast<std::uint8_t>(std::lround(std::clamp(channel, 0.F, 1.F) * 255));
    };
    return {byte(color.r), byte(color.g), byte(color.b), byte(color.a)};
}

} // namespace

TileView::Place TileView::Place::moved(double tiles) const {
    const double wholeTiles = std::floor(fraction + tiles);
    return {saturatingSum(whole, wholeTiles), fraction + tiles - wholeTiles};
}

double TileView::Place::distanceTo(std::int64_t edge) const {
    return edge >= whole ? static_cast<double>(tilesBetween(whole, edge)) - fraction
                         : -static_cast<double>(tilesBetween(edge, whole)) - fraction;
}

TileView::TileView(const Rect& area, double smallestTile, double largestTile)
    : m_area(area), m_smallestTile(smallestTile), m_largestTile(largestTile), m_tileSize(largestTile) {}

void TileView::pan(Vec2 by) {
    m_x = m_x.moved(-static_cast<double>(by.x) / m_tileSize);
    m_y = m_y.moved(-static_cast<double>(by.y) / m_tileSize);
}

void TileView::zoomAbout(Vec2 point, double factor) {
    const double size = std::clamp(m_tileSize * factor, m_smallestTile, m_largestTile);
    const double tilesPerUnit = 1 / m_tileSize - 1 / size;
    const Vec2 offset = point - m_area.middle();
    m_x = m_x.moved(static_cast<double>(offset.x) * tilesPerUnit);
    m_y = m_y.moved(static_cast<double>(offset.y) * tilesPerUnit);
    m_tileSize = size;
}

void TileView::fit(const TileBox& box, float margin) {
    const auto centre = [](Place& place, std::int64_t first, std::int64_t last, float room) {
        const std::uint64_t gap = tilesBetween(first, last);
        place = Place{first + static_cast<std::int64_t>(gap / 2), 0}.moved(gap % 2 == 0 ? 0.5 : 1);
        return static_cast<double>(room) / (static_cast<double>(gap) + 1);
    };
    const double across = centre(m_x, box.first.x, box.last.x, m_area.width - 2 * margin);
    const double down = centre(m_y, box.first.y, box.last.y, m_area.height - 2 * margin);
    m_tileSize = std::clamp(std::min(across, down), m_smallestTile, m_largestTile);
}

Tile TileView::tileAt(Vec2 point) const {
    const Vec2 offset = point - m_area.middle();
    return {m_x.moved(static_cast<double>(offset.x) / m_tileSize).whole,
            m_y.moved(static_cast<double>(offset.y) / m_tileSize).whole};
}

Vec2 TileView::cornerOf(Tile tile, double tilesFurther) const {
    return m_area.middle() + Vec2{real((m_x.distanceTo(tile.x) + tilesFurther) * m_tileSize),
                                  real((m_y.distanceTo(tile.y) + tilesFurther) * m_tileSize)};
}

Rect TileView::rectOf(const TileBox& box) const {
    const Vec2 from = cornerOf(box.first);
    const Vec2 to = cornerOf(box.last, 1);
    return {from.x, from.y, to.x - from.x, to.y - from.y};
}

TileBox TileView::visible() const {
    return {tileAt(m_area.corner()), tileAt({m_area.right(), m_area.bottom()})};
}

std::optional<TileBox> TileView::visiblePartOf(const TileBox& box) const {
    const TileBox seen = visible();
    const TileBox part{{std::max(box.first.x, seen.first.x), std::max(box.first.y, seen.first.y)},
                       {std::min(box.last.x, seen.last.x), std::min(box.last.y, seen.last.y)}};
    return part.contains(part.first) ? std::optional(part) : std::nullopt;
}

void TileView::drawTiles(Canvas& canvas, const TileBox& box,
                         const std::function<void(Tile, const Rect&)>& drawTile) const {
    const auto part = visiblePartOf(box);
    if (!part) return;
    const Canvas::Scope scope(canvas);
    canvas.clip(m_area);
    for (std::int64_t y = part->first.y; y <= part->last.y; ++y) {
        for (std::int64_t x = part->first.x; x <= part->last.x; ++x) {
            const Vec2 from = canvas.snapped(cornerOf({x, y}));
            const Vec2 to = canvas.snapped(cornerOf({x + 1, y + 1}));
            drawTile({x, y}, {from.x, from.y, to.x - from.x, to.y - from.y});
        }
    }
}

void TileView::drawGrid(Canvas& canvas, const TileBox& box, Color color) const {
    const float opacity = ramp(real(m_tileSize), 4, 12);
    const auto part = visiblePartOf(box);
    if (!part || opacity == 0) return;
    const Canvas::Scope scope(canvas);
    canvas.clip(m_area);
    canvas.fade(opacity);
    const Rect extent = rectOf(*part);
    const float pixel = 1 / canvas.pixelsPerUnit();
    for (std::int64_t x = part->first.x; x < part->last.x; ++x)
        fillRect(canvas, {canvas.snapped(cornerOf({x + 1, 0})).x, extent.y, pixel, extent.height}, color);
    for (std::int64_t y = part->first.y; y < part->last.y; ++y)
        fillRect(canvas, {extent.x, canvas.snapped(cornerOf({0, y + 1})).y, extent.width, pixel}, color);
}

TileRaster TileView::raster(float smallestDot) const {
    int level = 0;
    while (level < 62 && std::ldexp(m_tileSize, level) < static_cast<double>(smallestDot)) ++level;
    const auto [first, last] = visible();
    const auto dots = [&](std::int64_t from, std::int64_t to) {
        return static_cast<std::size_t>(tilesBetween(from >> level, to >> level)) + 1;
    };
    return {{first.x >> level << level, first.y >> level << level},
            level,
            dots(first.x, last.x),
            dots(first.y, last.y)};
}

Rect TileView::rectOf(const TileRaster& raster) const {
    const Vec2 corner = cornerOf(raster.corner);
    const float dot = real(std::ldexp(m_tileSize, raster.level));
    return {corner.x, corner.y, real(raster.width) * dot, real(raster.height) * dot};
}

void TilePicture::paint(const TileRaster& raster, std::span<const std::uint8_t> dots,
                        const Palette& palette) {
    const auto width = static_cast<int>(raster.width);
    const auto height = static_cast<int>(raster.height);
    if (!m_page || m_page->image().width < width || m_page->image().height < height) {
        // It only grows, and in steps, so that zooming does not make a texture each frame.
        const auto grown = [](int needed, int had) { return std::max(had, (needed + 255) / 256 * 256); };
        m_page = std::make_unique<Page>(grown(width, m_page ? m_page->image().width : 0),
                                        grown(height, m_page ? m_page->image().height : 0));
    }
    std::array<std::array<std::uint8_t, 4>, 256> pixels{};
    std::ranges::transform(palette, pixels.begin(), pixelBytes);
    platform::Image& image = m_page->paint(0, height);
    for (std::size_t y = 0; y < raster.height; ++y) {
        const auto row = std::span(image.pixels).subspan(image.offsetOf(0, static_cast<int>(y)));
        for (std::size_t x = 0; x < raster.width; ++x)
            std::memcpy(&row[4 * x], pixels[dots[y * raster.width + x]].data(), 4);
    }
    m_raster = raster;
}

void TilePicture::draw(Canvas& canvas, const TileView& view) const {
    if (!m_page) return;
    const Canvas::Scope scope(canvas);
    canvas.clip(view.area());
    canvas.setSmooth(false);
    const Sprite painted{m_page.get(), {0, 0, real(m_raster.width), real(m_raster.height)}, {}};
    canvas.picture(painted, view.rectOf(m_raster), colors::white, colors::white);
}

} // namespace pothole::gfx
