#include "stretch.hpp"

// What runs along beside the road: pavements, walls, and a bridge's deck and shadow.
namespace pothole::view {
namespace {

using namespace gfx;

void layStrip(const Stretch& stretch, const Slice& slice, float side, const RoadsideStrip& strip) {
    Noise noise(stretch.site.seed, floorToInteger(static_cast<double>(slice.firstStation) / 12), side > 0);
    const Sprite& sprite = noise.pick(strip.sprites);
    const bool isUnder = std::min(strip.innerHeight, strip.outerHeight) < 0;
    const Layer over = strip.isOpaque ? Layer::Pavement : Layer::Trim;
    stretch.ribbon(isUnder ? Layer::Underside : over, sprite, slice, [&](const Cut& cut) {
        // It would fold over itself past the middle of a corner.
        const float inward = side * toFloat(cut.surface.curvature);
        const float room = inward > 0 ? pixelsPerMetre / inward - cut.edge : strip.from + sprite.source.width;
        const float share = ramp(room, strip.from, strip.from + sprite.source.width);
        return RibbonEnd{.left = cut.outside(side, std::min(strip.from, room)),
                         .right = cut.outside(side, std::min(strip.from + sprite.source.width, room)),
                         .color = strip.tint,
                         .sourceRight = share,
                         .light = slice.near.locality.scenery->light,
                         .leftHeight = strip.innerHeight,
                         .rightHeight = mix(strip.innerHeight, strip.outerHeight, share)};
    });
}

} // namespace

void layStrips(const Stretch& stretch) {
    for (const float side : bothSides) {
        // Strip by strip, so that those of one page are drawn together.
        std::size_t most = 0;
        for (const Slice& slice : stretch.slices)
            most = std::max(most, slice.near.locality.on(side).strips.size());
        for (std::size_t index = 0; index < most; ++index) {
            for (const Slice& slice : stretch.slices) {
                const std::vector<RoadsideStrip>& strips = slice.near.locality.on(side).strips;
                if (index < strips.size()) layStrip(stretch, slice, side, strips[index]);
            }
        }
    }
}

} // namespace pothole::view
