#include "items.hpp"

#include "event_looks.hpp"

namespace pothole::view {
namespace {

using namespace gfx;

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
        state.forEachFixedItem(startOf(number), startOf(number + 1), visit);
    });
}

} // namespace

void drawItems(const DrawContext& view, std::span<const race::ItemId> itemsHit) {
    forEachItemInView(view, [&](const race::PlacedItem& placed) {
        const race::Item& item = placed.item;
        const double metres = toDouble(placed.distance);
        const Vec2 at = view.camera.toWorld(RoadPoint{metres, toFloat(item.lane)});
        const Sprite& sprite = Noise(item.at.raw(), item.lane.raw()).pick(view.art.items[item.kind]);
        const ItemLook& look = lookOf(item.kind);
        if (look.glows) {
            view.canvas.sprite(view.art.atlas["glow"], at,
                               {colors::cyan.glowing(0.3F + 0.12F * view.wave(2)), 2});
            view.canvas.sprite(sprite, at, {.rotation = view.camera.headingAt(metres)});
            return;
        }
        const bool isBurst = !look.burst.empty() && std::ranges::count(itemsHit, placed.id) > 0;
        view.canvas.sprite(isBurst ? view.art.atlas[look.burst] : sprite, at,
                           {view.roadUserLight(), 1, view.camera.facingAt(metres)});
    });
}

} // namespace pothole::view
