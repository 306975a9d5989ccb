#include "ramps.hpp"

#include "across.hpp"
#include "pothole/race/items.hpp"
#include "view/world/verge.hpp"

namespace pothole::view {
namespace {

using namespace gfx;

/// Stretches a sprite over the bridge's length in slices, so that it follows the road.
void layAlongBridge(const DrawContext& view, const Sprite& sprite, double start, float left, float right,
                    Color color) {
    constexpr int slices = 5;
    constexpr double runUp = 2;
    for (int slice = 0; slice < slices; ++slice) {
        const auto corner = [&](int cut, float u) {
            const RoadPoint at{start - runUp + humpbackLength * cut / slices,
                               mix(left, right, u) / pixelsPerLane};
            return Corner{view.camera.toWorld(at), {u, 1 - real(cut) / slices}, color};
        };
        view.canvas.quad(sprite,
                         {corner(slice + 1, 0), corner(slice + 1, 1), corner(slice, 0), corner(slice, 1)});
    }
}

} // namespace

bool isHumpback(const race::Road& road, const race::PlacedItem& placed) {
    return placed.item.kind == race::ItemKind::Ramp && placed.item.width &&
           *placed.item.width / 2 - abs(placed.item.lane) >= road.surfaceAt(placed.distance).edge;
}

void drawHumpback(const DrawContext& view, const race::PlacedItem& placed) {
    if (!isHumpback(view.state.road, placed)) return;
    const Atlas& atlas = view.art.atlas;
    const double start = toDouble(placed.distance);
    const Across crest(view, start + humpbackLength / 2);
    const float half = crest.edge() + barrierOffset;
    for (const float side : {-1.F, 1.F}) {
        // Where the scenery has its own water under the bridge, no creek is needed.
        if (const float room = crest.dryRoomOn(side); room > half + 100)
            crest.tile(atlas["creek"], side * half, side * room, view.light.ambient, colors::none);
    }

    const long panels = std::lround(2 * half / pixelsPerLane);
    for (long panel = 0; panel < panels; ++panel) {
        layAlongBridge(view, atlas["humpback_deck"], start, mix(-half, half, real(panel) / real(panels)),
                       mix(-half, half, real(panel + 1) / real(panels)), view.roadUserLight());
    }
    const Sprite& wall = atlas["humpback_wall"];
    for (const float side : {-1.F, 1.F}) {
        const float inner = half - wall.anchor.x;
        layAlongBridge(view, wall, start, side * inner, side * (inner + wall.source.width),
                       view.roadUserLight());
    }
}

void drawRamp(const DrawContext& view, const race::PlacedItem& placed, const ItemMoment& /*moment*/) {
    if (isHumpback(view.state.road, placed)) return;
    const Across line(view, toDouble(placed.distance));
    const float middle = toFloat(placed.item.lane) * pixelsPerLane;
    const float half = toFloat(extentOf(placed.item, view.rules.tuning).width) * pixelsPerLane;
    line.tile(view.art.emblem(race::ItemKind::Ramp), middle - half, middle + half, view.roadUserLight());
    for (const float side : {-1.F, 1.F}) {
        view.canvas.sprite(view.art.atlas["ramp_side"], line.point(middle + side * half),
                           {view.roadUserLight(), 1, line.facing()});
    }
}

} // namespace pothole::view
