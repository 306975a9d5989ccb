#include "swatches.hpp"

#include "map_picture.hpp"
#include "pothole/gfx/shapes.hpp"
#include "pothole/gfx/text.hpp"

namespace pothole::scenes::editing {

using namespace gfx;

namespace {

struct SwatchPainter {
    Canvas& canvas;
    const Atlas& atlas;
    Rect area;

    void road(float width, race::Terrain terrain = race::Terrain::Asphalt) const {
        const Rect strip = Rect::around(area.middle(), width, area.height);
        for (int stripe = 0; stripe < 5; ++stripe) {
            fillRect(canvas,
                     {strip.x - 3, strip.y + strip.height * real(stripe) / 5, width + 6, strip.height / 5},
                     stripe % 2 == 0 ? colors::red : colors::paper);
        }
        fillRect(canvas, strip, colorOf(terrain));
    }

    void emblem(std::string_view sprite, float size) const {
        drawEmblem(canvas, atlas[sprite], area.middle(), size);
    }

    void operator()(editor::Width width) const {
        road(6 * real(width.lanes) + 2);
        drawText(canvas, std::to_string(width.lanes), area.middle(), {20, colors::paper, Align::Middle});
    }

    void operator()(race::Terrain terrain) const { road(32, terrain); }

    void operator()(race::Environment environment) const {
        fillRounded(canvas, area, 4, colorOf(environment));
        fillRect(canvas, Rect::around(area.middle(), 10, area.height), colorOf(race::Terrain::Asphalt));
    }

    void operator()(race::Weather weather) const {
        emblem(fmt::format("weather_{}", base::nameOf(weather)), 36);
    }

    void operator()(editor::Feature feature) const {
        using enum editor::Feature;
        const Vec2 middle = area.middle();
        if (feature != Landmark) road(30);
        switch (feature) {
        case Island:
            fillRounded(canvas, Rect::around(middle, 12, 32), 5, colors::paper);
            fillRounded(canvas, Rect::around(middle, 8, 28), 3, islandColor);
            break;
        case Water: fillRounded(canvas, Rect::around(middle, 42, 20), 8, waterColor); break;
        case Tunnel:
            fillRounded(canvas, {area.x - 1, area.y - 1, area.width + 2, 28}, 5, rgb(0x77736e));
            fillRounded(canvas, {middle.x - 14, area.y + 8, 28, 24}, 10, colors::black);
            break;
        case Overpass: fillRect(canvas, Rect::around(middle, 46, 16), rgb(0xc9ced8)); break;
        case Lanterns: emblem("lantern_0", 34); break;
        case Landmark: emblem("star", 34); break;
        case Eraser:
            strokeLine(canvas, middle - Vec2{10, 10}, middle + Vec2{10, 10}, 4, colors::paper);
            strokeLine(canvas, middle - Vec2{10, -10}, middle + Vec2{10, -10}, 4, colors::paper);
            break;
        }
    }
};

} // namespace

void drawSwatch(Canvas& canvas, const Atlas& atlas, const PaletteEntry& entry, const Rect& tile) {
    if (const auto* brush = std::get_if<editor::Brush>(&entry)) {
        std::visit(SwatchPainter{canvas, atlas, tile.grown(-6)}, *brush);
        return;
    }
    const Sprite& sprite = spriteOf(atlas, editor::itemOf(std::get<editor::Piece>(entry)));
    // A small thing stays smaller than its big brother.
    const float size = std::max(sprite.source.width, sprite.source.height);
    drawEmblem(canvas, sprite, tile.middle(), std::min(46.F, size * 0.6F));
}

} // namespace pothole::scenes::editing
