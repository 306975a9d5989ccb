#include "pothole/gfx/wash.hpp"
#include "stretch.hpp"

namespace pothole::view {
namespace {

using namespace gfx;

constexpr float islandKerbWidth = 11;

/// Pixels from the island's middle to either side, which is nothing at its tips.
float halfWidthAt(const Cut& cut, const race::Island& island) {
    const auto& here = cut.surface.island;
    return here && here->strip.lane == island.strip.lane ? toFloat(here->strip.width) * pixelsPerLane / 2 : 0;
}

void layIslandSlice(const Stretch& stretch, const Slice& slice, const race::Island& island) {
    const float middle = toFloat(island.strip.lane) * pixelsPerLane;
    const Scenery& scenery = *slice.near.locality.scenery;
    stretch.ribbon(Layer::Island, untextured(), slice, [&](const Cut& cut) {
        const float half = std::max(halfWidthAt(cut, island) - 2, 0.F);
        return RibbonEnd{.left = middle - half,
                         .right = middle + half,
                         .color = scenery.bandAt(0).colorAt(0),
                         .light = scenery.light};
    });
    const Sprite& kerb = stretch.sprite("island_kerb");
    for (const float side : bothSides) {
        stretch.ribbon(Layer::IslandKerb, kerb, slice, [&](const Cut& cut) {
            const float half = halfWidthAt(cut, island);
            const float inner = std::max(half - islandKerbWidth, 0.F);
            return RibbonEnd{middle + side * inner,
                             middle + side * (half + kerb.source.width - islandKerbWidth), colors::white};
        });
    }
}

void plantIsland(const Stretch& stretch, std::int64_t number, const Cut& cut, const race::Island& island) {
    const Site& site = stretch.site;
    const float middle = toFloat(island.strip.lane) * pixelsPerLane;
    const float room = halfWidthAt(cut, island) - islandKerbWidth;
    Noise noise(site.seed, Layer::Island, number);
    const SpriteBag& bag = cut.locality.scenery->island;
    if (bag.empty()) return;
    const Sprite& prop = noise.pick(bag);
    const float radius = std::max(prop.anchor.x, prop.anchor.y);
    const float scale = std::min(room / radius, noise.between(0.85F, 1.1F));
    if (scale < 0.6F || !noise.chance(0.8F)) return;
    stretch.block.add(Layer::Shrubs, prop, cut.across(middle + noise.spread(room - radius * scale)),
                      {.scale = scale});
}

} // namespace

void layIslands(const Stretch& stretch) {
    constexpr double signBehindTip = 13;
    for (const Slice& slice : stretch.slices) {
        const auto& island = slice.surface.island;
        if (!island) continue;
        layIslandSlice(stretch, slice, *island);
        const auto isBeforeTip = [&](const Cut& cut) {
            return !stretch.site.surfaceAt(cut.metres - signBehindTip).island;
        };
        if (isBeforeTip(slice.near) && !isBeforeTip(slice.far)) {
            stretch.block.add(Layer::Signs, stretch.sprite("island_sign"),
                              slice.far.across(toFloat(island->strip.lane) * pixelsPerLane),
                              {.rotation = real(slice.far.heading)});
        }
    }
    stretch.forEachStep(46, [&](std::int64_t number, const Cut& cut) {
        if (cut.surface.island && cut.surface.islandTaper > base::Fixed(3) / 5)
            plantIsland(stretch, number, cut, *cut.surface.island);
    });
}

} // namespace pothole::view
