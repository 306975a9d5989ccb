#include "map_picture.hpp"
#include "pothole/gfx/shapes.hpp"
#include "view/units.hpp"

namespace pothole::scenes::editing {

using namespace gfx;
using base::Fixed;
using namespace base::literals;

namespace {

/// The rotation of a sprite that faces along the road.
float facingAt(const editor::Plan& plan, Fixed at) {
    return real(plan.poseAt(at).heading) + pi / 2;
}

float laneSize(const MapView& map) {
    return real(map.scale) * view::toFloat(race::laneWidth);
}

void drawStartLine(const MapCanvas& map, const editor::Plan& plan) {
    const Fixed edge = plan.surfaceAt(0).edge;
    const Fixed side = edge / 4;
    for (int column = 0; column < 8; ++column) {
        for (int row = 0; row < 2; ++row) {
            const auto corner = [&](int across, int along) {
                return map.view.toStage(plan.spotOf(
                    {side * race::laneWidth * (row + along - 1), side * (column + across) - edge}));
            };
            fillPolygon(map.canvas, std::array{corner(0, 1), corner(1, 1), corner(1, 0), corner(0, 0)},
                        (row + column) % 2 == 0 ? colors::paper : colors::ink);
        }
    }
    const float size = std::clamp(laneSize(map.view) / 16, 0.4F, 1.6F);
    for (int arrow = 1; arrow <= 2; ++arrow) {
        const Fixed at = base::toFixed(static_cast<double>(size * 26) / map.view.scale) * arrow + 6;
        map.canvas.sprite(map.atlas["arrow"], map.view.toStage(plan.spotOf({at, 0})),
                          {colors::paper.faded(1.2F - 0.35F * real(arrow)), size, facingAt(plan, at)});
    }
    drawEmblem(map.canvas, map.atlas["flag_chequered"], map.view.toStage(plan.spotOf({0, -edge - 2})), 30);
}

/// One beside the middle of each stretch for which `spriteName` gives a name.
void drawStretchSigns(const MapCanvas& map, const editor::Plan& plan, int side,
                      std::string (*spriteName)(const race::Section&)) {
    const auto& sections = plan.lap().sections();
    for (std::size_t first = 0, end = 0; first < sections.size(); first = end) {
        const std::string name = spriteName(sections[first]);
        while (end < sections.size() && spriteName(sections[end]) == name) ++end;
        if (name.empty()) continue;
        const Fixed at = (plan.lap().startOf(first) + plan.lap().startOf(end)) / 2;
        const Fixed lane =
            plan.surfaceAt(at).edge + base::toFixed(static_cast<double>(22 / laneSize(map.view)));
        const Vec2 middle = map.view.toStage(plan.spotOf({at, lane * side}));
        fillCircle(map.canvas, middle, 15, colors::ink.faded(0.85F));
        drawEmblem(map.canvas, map.atlas[name], middle, 22);
    }
}

/// A line across the road, for what takes up more of it than its sprite does.
void drawReach(const MapCanvas& map, const editor::Plan& plan, const race::Item& item) {
    const bool crosses = isCrossing(item.kind);
    if (!crosses && !item.width) return;
    const Fixed half = crosses ? plan.surfaceAt(item.at).edge + 1 : *item.width / 2;
    const Vec2 left = map.view.toStage(plan.spotOf({item.at, item.lane - half}));
    const Vec2 right = map.view.toStage(plan.spotOf({item.at, item.lane + half}));
    const float width = std::max(6.F, laneSize(map.view) / 2);
    strokeLine(map.canvas, left, right, width + 2, colors::ink);
    strokeLine(map.canvas, left, right, width,
               item.kind == race::ItemKind::Train ? colors::mist : rgb(0xc08a4a));
}

} // namespace

void drawSigns(const MapCanvas& map, const editor::Plan& plan) {
    drawStartLine(map, plan);
    drawStretchSigns(map, plan, 1, [](const race::Section& section) {
        return section.weather == race::Weather::Clear
                   ? ""
                   : fmt::format("weather_{}", base::nameOf(section.weather));
    });
    drawStretchSigns(map, plan, -1, [](const race::Section& section) {
        return std::string(section.landmark ? "star" : "");
    });
}

const Sprite& spriteOf(const Atlas& atlas, const race::Item& item) {
    const std::string_view kind = base::nameOf(item.kind);
    if (isCrossing(item.kind)) return atlas[fmt::format("sign_{}", kind)];
    if (item.kind == race::ItemKind::Traffic)
        return atlas[fmt::format("traffic_{}_0", base::nameOf(item.vehicle))];
    const Sprite* only = atlas.find(kind);
    return only != nullptr ? *only : atlas[fmt::format("{}_0", kind)];
}

void drawItem(const MapCanvas& map, const editor::Plan& plan, const race::Item& item, float opacity) {
    const Vec2 at = map.view.toStage(plan.spotOf({item.at, item.lane}));
    if (!mapArea.grown(laneSize(map.view) * 6 + 30).contains(at)) return;
    const Canvas::Scope scope(map.canvas);
    map.canvas.fade(item.only == race::Direction::Reverse ? opacity * 0.35F : opacity);
    drawReach(map, plan, item);
    // True to size once that is large enough to see.
    const float trueScale = real(map.view.scale) / view::pixelsPerMetre;
    const float scale = std::max(trueScale, std::clamp(trueScale * 3.4F, 0.18F, 0.36F));
    // Holes and oil are as dark as the asphalt.
    if (item.kind == race::ItemKind::Pothole || item.kind == race::ItemKind::BigPothole ||
        item.kind == race::ItemKind::Oil)
        fillCircle(map.canvas, at, spriteOf(map.atlas, item).source.width * scale * 0.42F + 1.5F,
                   rgb(0xe9d7b4).faded(0.85F));
    if (isCrossing(item.kind)) {
        drawEmblem(map.canvas, spriteOf(map.atlas, item), at, 90 * scale);
    } else {
        map.canvas.sprite(spriteOf(map.atlas, item), at,
                          {.scale = scale, .rotation = facingAt(plan, item.at)});
    }
}

void drawHandle(Canvas& canvas, Vec2 at, float radius, Color color) {
    fillCircle(canvas, at, radius + 2.5F, colors::ink);
    fillCircle(canvas, at, radius, color);
}

void drawEmblem(Canvas& canvas, const Sprite& sprite, Vec2 middle, float size) {
    const Vec2 extent{sprite.source.width, sprite.source.height};
    const float scale = size / std::max(extent.x, extent.y);
    canvas.sprite(sprite, middle + (sprite.anchor - extent * 0.5F) * scale, {.scale = scale});
}

} // namespace pothole::scenes::editing
