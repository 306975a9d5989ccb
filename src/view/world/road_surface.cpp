#include "stretch.hpp"

namespace pothole::view {
namespace {

using namespace gfx;
using race::Terrain;

constexpr float kerbInset = 6;
constexpr float dashSpacing = 96;

/// The road's own colour under the weather and the snow at its sides.
Color roadTintAt(const race::Road& road, double metres) {
    const float wet = sharesAround(road, metres, 30, &race::Section::weather)[race::Weather::Rain];
    const float cold = sharesAround(road, metres, 30, &race::Section::environment)[race::Environment::Snow];
    return mix(colors::white, rgb(0xb4c0dc), wet) * mix(colors::white, rgb(0xdce6ff), cold);
}

Terrain terrainOn(float side, const race::Surface& surface) {
    return surface.terrainAt(surface.edge * static_cast<int>(side));
}

/// A strip whose sprite depends on the road. Where that changes, the next one fades in over the slice.
template <class SpriteOf, class EndAt>
void layBlended(const Stretch& stretch, const Slice& slice, Layer layer, Layer over, SpriteOf spriteOf,
                EndAt endAt) {
    const Sprite& near = spriteOf(slice.near.surface);
    const Sprite& far = spriteOf(slice.far.surface);
    stretch.ribbon(layer, near, slice, endAt);
    if (&far == &near) return;
    RibbonEnd faded = endAt(slice.near);
    faded.color = colors::none;
    stretch.ribbon(over, far, slice, faded, endAt(slice.far));
}

/// From its edge in to the middle or the island, so that the wheel tracks lie in the lanes at any width.
void layHalf(const Stretch& stretch, const Slice& slice, float side) {
    const RaceArt& art = stretch.site.art;
    const auto& island = slice.near.surface.island ? slice.near.surface.island : slice.far.surface.island;
    const float parting = island ? toFloat(island->strip.lane) * pixelsPerLane : 0;
    const Layer layer =
        terrainOn(side, slice.near.surface) == Terrain::Asphalt ? Layer::Asphalt : Layer::Road;
    layBlended(
        stretch, slice, layer, Layer::Wear,
        [&](const race::Surface& surface) -> const Sprite& { return art.roads[terrainOn(side, surface)]; },
        [&](const Cut& cut) {
            const float edge = cut.outside(side, 0);
            const float share =
                std::min(std::abs(edge - parting) / art.roads[Terrain::Asphalt].source.width, 1.F);
            // A little over the parting, which may be elsewhere in the next slice.
            return RibbonEnd{edge, parting - side / 4, roadTintAt(stretch.site.state.road, cut.metres),
                             side < 0 ? 0.F : 1.F, side < 0 ? share : 1 - share};
        });
}

void layEdge(const Stretch& stretch, const Slice& slice, float side) {
    const RaceArt& art = stretch.site.art;
    const auto from = [side](float offset, const Sprite& strip) {
        return [side, offset, width = strip.source.width](const Cut& cut) {
            return RibbonEnd{cut.outside(side, offset), cut.outside(side, offset + width), colors::white};
        };
    };
    const Sprite& snowyEdge = stretch.sprite("edge_snow");
    const auto edgeOf = [&](const race::Surface& surface) -> const Sprite& {
        const Terrain terrain = terrainOn(side, surface);
        return terrain == Terrain::Asphalt && surface.environment == race::Environment::Snow
                   ? snowyEdge
                   : art.edges[terrain];
    };
    const auto barrierOf = [&](const race::Surface& surface) -> const Sprite& {
        return art.barriers[surface.environment];
    };
    layBlended(stretch, slice, Layer::Edge, Layer::Edge, edgeOf, from(-kerbInset, snowyEdge));
    layBlended(stretch, slice, Layer::Edge, Layer::Edge, barrierOf,
               from(barrierOffset, barrierOf(slice.surface)));
}

/// The lines keep their distance from the edges, and so merge in the middle where the road narrows.
void layLaneLines(const Stretch& stretch, const Cut& cut) {
    const auto paint = [&](float lane, Color color) {
        const base::Fixed place = toFixed(static_cast<double>(lane));
        const auto& island = cut.surface.island;
        if (cut.surface.terrainAt(place) != Terrain::Asphalt) return;
        if (island && toFloat(abs(place - island->strip.lane) - island->strip.width / 2) < 0.4F) return;
        stretch.block.add(Layer::Paint, stretch.sprite("lane_dash"), cut.across(lane * pixelsPerLane),
                          {color.faded(0.85F), 1, real(stretch.site.shape.directionAt(cut.metres))});
    };
    for (int line = 1; line <= race::mostLanes / 2; ++line) {
        const float lane = cut.edge / pixelsPerLane - real(line);
        if (std::abs(lane) <= 0.2F) paint(0, rgb(0xe8b23a));
        if (lane <= 0.2F) return;
        for (const float side : bothSides) paint(side * lane, rgb(0xd6d6d2));
    }
}

} // namespace

void laySurface(const Stretch& stretch) {
    for (const Slice& slice : stretch.slices) {
        for (const float side : bothSides) {
            layHalf(stretch, slice, side);
            layEdge(stretch, slice, side);
        }
    }
    stretch.forEachStep(dashSpacing,
                        [&](std::int64_t /*number*/, const Cut& cut) { layLaneLines(stretch, cut); });
}

} // namespace pothole::view
