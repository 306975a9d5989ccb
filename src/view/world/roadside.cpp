#include "pothole/gfx/wash.hpp"
#include "stretch.hpp"

namespace pothole::view {
namespace {

using namespace gfx;
using race::Environment;

constexpr float canalOffset = 150;

/// Where the grass beside the road ends, in pixels from its edge.
float bankEdge(const Site& site, const Cut& cut, float side) {
    // By its place on the ground, so that a lap has no seam.
    const float wobble = 22 * smoothNoise((cut.middle.x + cut.middle.y) / 234, side < 0 ? 1 : 2);
    return bankWidth + 2 + wobble + (side < 0 ? canalWidening * site.canalWidthAt(cut.metres) : 0);
}

/// The strip of grass between the road and the paddies, and its shadow on them.
void layBank(const Stretch& stretch, const Slice& slice, float side) {
    const Site& site = stretch.site;
    const auto sharesBeside = [&](const Cut& cut) {
        return site.environmentsAt(cut.across(cut.outside(side, bankWidth / 2)));
    };
    if (sharesBeside(slice.near)[Environment::Countryside] < 0.8F) return;
    stretch.ribbon(Layer::Bank, site.art.grainStrip(Environment::Countryside), slice, [&](const Cut& cut) {
        return RibbonEnd{cut.outside(side, shoulderWidth - 2), cut.outside(side, bankEdge(site, cut, side)),
                         groundColorOf(sharesBeside(cut))};
    });
    const float country = sharesAround(site.state.road, slice.near.metres, 60,
                                       &race::Section::environment)[Environment::Countryside];
    if (country < 0.995F ||
        site.distanceToLandmark(slice.near.across(slice.near.outside(side, bankWidth))) < 150)
        return;
    stretch.ribbon(Layer::BankShadow, untextured(), slice, [&](const Cut& cut) {
        const float edge = bankEdge(site, cut, side);
        return RibbonEnd{cut.outside(side, edge - 1), cut.outside(side, edge + 5), rgb(0x1d3a14).faded(0.3F)};
    });
}

void layCanal(const Stretch& stretch) {
    const Site& site = stretch.site;
    const Sprite& canal = stretch.sprite("canal");
    const auto endAt = [&](const Cut& cut) {
        const float width = site.canalWidthAt(cut.metres);
        const float middle = cut.outside(-1, mix(bankWidth, canalOffset, width));
        const float half = canal.source.width / 2 * std::sqrt(width);
        return RibbonEnd{middle - half, middle + half, colors::white};
    };
    for (const Slice& slice : stretch.slices) {
        const RibbonEnd near = endAt(slice.near);
        const RibbonEnd far = endAt(slice.far);
        if (near.right > near.left || far.right > far.left)
            stretch.ribbon(Layer::Beside, canal, slice, near, far);
    }
    stretch.forEachStep(420, [&](std::int64_t number, const Cut& cut) {
        Noise noise(site.state.seed, Layer::Beside, number);
        if (!noise.chance(0.4F) || site.canalWidthAt(cut.metres) < 0.99F) return;
        stretch.block.add(Layer::Flats, noise.pick(site.art.sampans),
                          cut.across(cut.outside(-1, canalOffset)),
                          {colors::white, 0.9F, real(site.shape.directionAt(cut.metres))});
    });
}

/// A bridge's river runs across the whole plane, so other parts of a circuit may have to cross it too.
void layCauseway(const Stretch& stretch, const Slice& slice) {
    const auto isOverRiver = [&](const Landmark& landmark) {
        return landmark.isBridge && landmark.distanceTo(slice.near.middle) < slice.near.edge &&
               (landmark.anchor - slice.near.middle).length() > 700;
    };
    if (std::ranges::none_of(stretch.site.landmarks, isOverRiver)) return;
    for (const float side : bothSides) {
        stretch.ribbon(Layer::Structure, untextured(), slice, [&](const Cut& cut) {
            return RibbonEnd{cut.outside(side, 0), cut.outside(side, barrierOffset + 20), rgb(0xd5d2c8)};
        });
    }
}

bool isInCrowd(const race::Road& road, double metres) {
    const base::Fixed place = toFixed(metres + 15);
    return place > 0 && place - road.lapStart(road.lapIndexAt(place)) < 48;
}

void lineVerge(const Stretch& stretch, std::int64_t number, const Cut& cut, float side) {
    const Site& site = stretch.site;
    const auto seed = static_cast<std::uint64_t>(site.state.seed);
    Noise noise(seed, Layer::Props, number, static_cast<int>(side));
    const Scenery& scenery = site.sceneryAt(cut.across(cut.outside(side, barrierOffset)), noise);
    // They stand in runs, and no thicker on the inside of a corner than on the outside.
    const float run = smoothNoise(static_cast<double>(number) / 6, seed + (side < 0 ? 11 : 12));
    const float spacing = 1 - side * toFloat(cut.surface.curvature) * (cut.edge + bankWidth) / pixelsPerMetre;
    if (scenery.verge.empty() || !noise.chance(scenery.vergeDensity * (0.35F + run) * spacing)) return;

    const Sprite& prop = noise.pick(scenery.verge);
    const float radius = std::max(prop.anchor.x, prop.anchor.y);
    const float least = barrierOffset + 10 + radius * 0.72F;
    const float behindSigns = spacing > 1.15F ? 56 : 0;
    const Station station = site.shape.at(cut.metres + static_cast<double>(noise.spread(1.6F)));
    const GroundPoint at = station.across(cut.outside(side, least + behindSigns + noise.between(2, 18)));
    const bool inCanal = side < 0 && behindSigns > 0 && site.canalWidthAt(cut.metres) > 0;
    const bool onSign = std::ranges::any_of(
        stretch.signs, [&](GroundPoint sign) { return (sign - at).length() < radius + 8; });
    if (!inCanal && !onSign && !isInCrowd(site.state.road, cut.metres) && site.hasRoom(at, radius, least))
        stretch.block.add(Layer::Props, prop, at, {.scale = noise.between(0.88F, 1.05F)});
}

} // namespace

void layRoadside(const Stretch& stretch) {
    for (const Slice& slice : stretch.slices) {
        for (const float side : bothSides) layBank(stretch, slice, side);
        layCauseway(stretch, slice);
    }
    layCanal(stretch);
    stretch.forEachStep(62, [&](std::int64_t number, const Cut& cut) {
        for (const float side : bothSides) lineVerge(stretch, number, cut, side);
    });
    stretch.forEachStep(250 * pixelsPerMetre, [&](std::int64_t /*number*/, const Cut& cut) {
        const GroundPoint at = cut.across(cut.outside(1, 72));
        if (cut.metres > 0 && cut.surface.curvature == 0 && stretch.site.hasRoom(at, 0, 70))
            stretch.block.add(Layer::Signs, stretch.sprite("km_stone"), at,
                              {colors::white, 1.15F, real(cut.heading)});
    });
}

} // namespace pothole::view
