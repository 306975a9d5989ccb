#include "items.hpp"

#include "event_looks.hpp"
#include "features/ramps.hpp"
#include "pothole/gfx/shapes.hpp"

namespace pothole::view {
namespace {

using namespace gfx;

/// The race's road begins at the line, so what lies among the grid's slots is not there for the start. It
/// appears once the players have left it out of sight.
bool isUnderGrid(const race::RaceState& state, const race::Item& item) {
    constexpr base::Fixed gridLength = 70;
    if (!state.road.isCircuit() || state.cars.size() <= 2 || item.at < state.road.lapLength() - gridLength)
        return false;
    for (std::size_t player = 0; player < state.playerCount(); ++player) {
        if (state.cars[state.seatOf(player)].distance >= gridLength * 2) return false;
    }
    return true;
}

template <class Visit>
void forEachItemInView(const DrawContext& view, Visit visit) {
    constexpr float reach = RoadShape::stretchLength + 400;
    const race::RaceState& state = view.state;
    const double stretch = view.camera.shape.stepFor(RoadShape::stretchLength);
    view.camera.forEachStep(RoadShape::stretchLength, reach, [&](std::int64_t number, double metres) {
        base::Fixed lapStart;
        if (state.road.isCircuit()) {
            // Its items lie there before the first lap and after the last too.
            const int lap = state.road.lapIndexAt(toFixed(metres + stretch / 2));
            lapStart = state.road.lapStart(state.isEndless() ? lap : std::min(lap, state.laps - 1));
        }
        const auto startOf = [&](std::int64_t index) {
            return lapStart + toFixed(static_cast<double>(index) * stretch);
        };
        state.forEachFixedItem(startOf(number), startOf(number + 1), [&](const race::PlacedItem& placed) {
            if (!isUnderGrid(state, placed.item)) visit(placed);
        });
    });
}

/// In the dark, or in a small view, a hazard is a speck on the road without this.
void ringHazard(const DrawContext& view, const Sprite& hazard, Vec2 at) {
    const float smallness = ramp(view.camera.zoom, 0.55F, 0.4F);
    const float need = std::max(ramp(view.light.darkness, 0.4F, 1), smallness);
    if (need <= 0) return;
    const float radius = 0.46F * std::max(hazard.source.width, hazard.source.height) + 3 * smallness;
    strokeArc(view.canvas, at, radius, 1.6F / view.camera.zoom, 0, 2 * pi, rgb(0xffa81e).faded(0.85F * need));
}

} // namespace

void drawItemBeds(const DrawContext& view) {
    forEachItemInView(view, [&](const race::PlacedItem& placed) {
        if (const auto drawBed = lookOf(placed.item.kind).drawBed) drawBed(view, placed);
    });
}

void drawItems(const DrawContext& view, std::span<const race::ItemId> itemsHit, double tick) {
    forEachItemInView(view, [&](const race::PlacedItem& placed) {
        const race::Item& item = placed.item;
        const ItemLook& look = lookOf(item.kind);
        const bool wasHit = std::ranges::count(itemsHit, placed.id) > 0;
        if (look.draw) {
            look.draw(view, placed, {tick, wasHit});
            return;
        }
        const double metres = toDouble(placed.distance);
        const Vec2 at = view.camera.toWorld(RoadPoint{metres, toFloat(item.lane)});
        const Sprite& sprite = Noise(item.at.raw(), item.lane.raw()).pick(view.art.items[item.kind]);
        if (look.glows) {
            view.canvas.sprite(view.art.atlas["glow"], at,
                               {colors::cyan.glowing(0.3F + 0.12F * view.wave(2)), 2});
            view.canvas.sprite(sprite, at, {.rotation = view.camera.headingAt(metres)});
            return;
        }
        const bool hasBurst = wasHit && !look.burst.empty();
        if (!hasBurst) ringHazard(view, sprite, at);
        view.canvas.sprite(hasBurst ? view.art.atlas[look.burst] : sprite, at,
                           {view.roadUserLight(), 1, view.camera.facingAt(metres)});
    });
}

bool isOnItemBed(const race::Road& road, double metres, float radius) {
    constexpr double widestBed = 9; ///< Metres from its middle.
    const double reach = widestBed + static_cast<double>(radius / pixelsPerMetre) * 0.7;
    if (metres < 0 && road.isCircuit()) metres += toDouble(road.lapLength());
    bool found = false;
    road.forEachItem(toFixed(metres - reach - humpbackLength), toFixed(metres + reach),
                     [&](const race::PlacedItem& placed) {
                         const double past = metres - toDouble(placed.distance);
                         if (isCrossing(placed.item.kind) && std::abs(past) < reach) found = true;
                         if (isHumpback(road, placed) && std::abs(past - humpbackLength / 2) < reach)
                             found = true;
                     });
    return found;
}

} // namespace pothole::view
