#include "stretch.hpp"

namespace pothole::view {
namespace {

using namespace gfx;
using race::Terrain;

constexpr float kerbInset = 6;
constexpr float dashSpacing = 96;

/// The road's own colour under the weather and the snow at its sides.
Color roadTintAt(const race::Road& road, const Cut& cut, Terrain terrain) {
    const double metres = cut.metres;
    const float wet = sharesAround(road, metres, 30, &race::Section::weather)[race::Weather::Rain];
    const float cold = sharesAround(road, metres, 30, &race::Section::environment)[race::Environment::Snow];
    return mix(colors::white, rgb(0xb4c0dc), wet) * mix(colors::white, rgb(0xdce6ff), cold) *
           cut.locality.scenery->roadTints[terrain];
}

Terrain terrainOn(float side, const race::Surface& surface) {
    return surface.terrainAt(surface.edge * static_cast<int>(side));
}

/// A strip whose sprite depends on the road. Where that changes, the next one fades in over the slice.
template <class SpriteOf, class EndAt>
void layBlended(const Stretch& stretch, const Slice& slice, Layer layer, Layer over, SpriteOf spriteOf,
                EndAt endAt) {
    const Sprite& near = spriteOf(slice.near);
    const Sprite& far = spriteOf(slice.far);
    stretch.ribbon(layer, near, slice, endAt);
    if (far.page == near.page && far.source == near.source) return;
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
        [&](const Cut& cut) -> const Sprite& { return art.roads[terrainOn(side, cut.surface)]; },
        [&](const Cut& cut) {
            const float edge = cut.outside(side, 0);
            const float share =
                std::min(std::abs(edge - parting) / art.roads[Terrain::Asphalt].source.width, 1.F);
            // A little over the parting, which may be elsewhere in the next slice.
            return RibbonEnd{edge, parting - side / 4,
                             roadTintAt(stretch.site.state.road, cut, terrainOn(side, cut.surface)),
                             side < 0 ? 0.F : 1.F, side < 0 ? share : 1 - share};
        });
}

void layEdge(const Stretch& stretch, const Slice& slice, float side) {
    const auto edgeOf = [&](const Cut& cut) -> const Sprite& {
        const Terrain terrain = terrainOn(side, cut.surface);
        return terrain == Terrain::Asphalt ? cut.locality.on(side).edge : stretch.site.art.edges[terrain];
    };
    const auto barrierOf = [&](const Cut& cut) -> const Sprite& { return cut.locality.on(side).barrier; };
    layBlended(stretch, slice, Layer::Edge, Layer::Edge, edgeOf, [&](const Cut& cut) {
        const bool isOwn = terrainOn(side, cut.surface) == Terrain::Asphalt;
        return RibbonEnd{.left = cut.outside(side, -kerbInset),
                         .right = cut.outside(side, edgeOf(cut).source.width - kerbInset),
                         .color = isOwn ? colors::white
                                        : cut.locality.scenery->roadTints[terrainOn(side, cut.surface)],
                         .light = isOwn ? cut.locality.scenery->light : 0};
    });
    layBlended(stretch, slice, Layer::Barrier, Layer::Barrier, barrierOf, [&](const Cut& cut) {
        return RibbonEnd{.left = cut.outside(side, barrierOffset),
                         .right = cut.outside(side, barrierOffset + barrierOf(cut).source.width),
                         .light = cut.locality.scenery->light};
    });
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
