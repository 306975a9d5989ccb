#include "covers.hpp"

#include "pothole/gfx/wash.hpp"
#include "stretch.hpp"

// Whatever is over the road is cut away or see-through, and its shade lies under the cars and the hazards.
namespace pothole::view {
namespace {

using namespace gfx;
using race::Cover;

constexpr float wallOffset = barrierOffset - 8;
constexpr float rockReach = 215;
constexpr float rampReach = 900;
constexpr float deckBreadth = 150;
constexpr Color shadeColor = rgb(0x070a16);

void shadeTunnel(const Stretch& stretch, const Slice& slice) {
    stretch.ribbon(Layer::Shade, untextured(), slice, [&](const Cut& cut) {
        const float covered =
            sharesAround(stretch.site.state.road, cut.metres, 7, &race::Section::cover)[Cover::Tunnel];
        return RibbonEnd{cut.outside(-1, barrierOffset), cut.outside(1, barrierOffset),
                         shadeColor.faded(0.52F * covered * covered)};
    });
}

/// A strip that repeats across the road, from one place on a cut to another. `tintAt` is asked along it.
template <class TintAt>
void layAcross(const Stretch& stretch, Layer layer, const Sprite& strip, const Cut& cut, Vec2 span,
               float breadth, TintAt tintAt) {
    const int pieces = std::max(
        1, static_cast<int>(std::lround(std::abs(span.y - span.x) / std::max(strip.source.width, 96.F))));
    const Vec2 back{-cut.right.y, cut.right.x};
    for (int piece = 0; piece < pieces; ++piece) {
        const auto corner = [&](float u, float v) {
            const float across = mix(span.x, span.y, (real(piece) + u) / real(pieces));
            return PatchCorner{cut.across(across) + back * ((v - 0.5F) * breadth), {u, v}, tintAt(across)};
        };
        stretch.block.add(layer, strip, {corner(0, 0), corner(1, 0), corner(0, 1), corner(1, 1)});
    }
}

/// Solid beside the road, and see-through over it.
void layBeam(const Stretch& stretch, const Sprite& strip, const Cut& cut, float breadth, float overRoad,
             float overhang) {
    const auto tintAt = [&](float across) {
        return colors::white.faded(std::abs(across) < cut.edge + 1 ? overRoad : 1);
    };
    layAcross(stretch, Layer::Overhead, strip, cut, {-cut.edge, cut.edge}, breadth, tintAt);
    for (const float side : bothSides)
        layAcross(stretch, Layer::Overhead, strip, cut, {cut.outside(side, 0), cut.outside(side, overhang)},
                  breadth, tintAt);
}

/// Whether a cover begins or ends at a cut.
bool isMouth(const Stretch& stretch, const Cut& cut, Cover cover) {
    const double half = stretch.site.shape.metresPerStation() / 2;
    return stretch.site.surfaceAt(cut.metres - half).cover != cover ||
           stretch.site.surfaceAt(cut.metres + half).cover != cover;
}

void layTunnel(const Stretch& stretch, const Slice& slice) {
    shadeTunnel(stretch, slice);
    const Color stone =
        slice.surface.environment == race::Environment::Desert ? rgb(0xffd0a0) : colors::white;
    for (const float side : bothSides) {
        stretch.ribbon(Layer::Structure, stretch.sprite("tunnel_rock"), slice, [&](const Cut& cut) {
            // The hill is lowest at the mouths, and cannot reach past the middle of a corner.
            const float deep =
                sharesAround(stretch.site.state.road, cut.metres, 12, &race::Section::cover)[Cover::Tunnel];
            const float inward = side * toFloat(cut.surface.curvature);
            const float room = inward > 0 ? pixelsPerMetre / inward - cut.edge : rockReach;
            return RibbonEnd{cut.outside(side, barrierOffset),
                             cut.outside(side, std::min(mix(20, rockReach, deep), room)), stone};
        });
        stretch.ribbon(Layer::Overhead, stretch.sprite("tunnel_wall"), slice, [&](const Cut& cut) {
            return RibbonEnd{cut.outside(side, wallOffset), cut.outside(side, wallOffset + 26),
                             colors::white};
        });
    }
    const Sprite& portal = stretch.sprite("tunnel_portal");
    for (const Cut& cut : {slice.near, slice.far}) {
        if (isMouth(stretch, cut, Cover::Tunnel))
            layBeam(stretch, portal, cut, portal.source.height, 0.45F, barrierOffset + 40);
    }
}

void lightTunnel(const Stretch& stretch, const Cut& cut) {
    const Color sodium = rgb(0xffb050);
    for (const float side : bothSides) {
        stretch.block.add(Layer::Glow, stretch.sprite("glow"), cut.across(cut.outside(side, 4)),
                          {sodium.glowing(0.34F), 2.4F});
        stretch.block.add(Layer::Glow, stretch.sprite("glow"), cut.across(cut.outside(side, wallOffset)),
                          {rgb(0xffe8b8).glowing(), 0.5F});
    }
}

/// The other road runs off on either side, out of sight or until it passes under another part of this one.
void layOverpass(const Stretch& stretch, const Cut& cut) {
    constexpr float abutment = barrierOffset + 10;
    constexpr float stride = 48;
    const Sprite& deck = stretch.sprite("overpass_deck");
    const Vec2 shadowShift{9, 16};
    layBeam(stretch, deck, cut, deckBreadth, 0.24F, abutment);
    Cut shadow = cut;
    shadow.middle = cut.middle + shadowShift;
    layAcross(stretch, Layer::Shade, untextured(), shadow,
              {cut.outside(-1, abutment), cut.outside(1, abutment)}, deckBreadth,
              [](float /*across*/) { return shadeColor.faded(0.45F); });
    for (const float side : bothSides) {
        const auto clearanceAt = [&](float offset) {
            return stretch.site.shape.locate(cut.across(cut.outside(side, offset))).clearance;
        };
        float ours = abutment + stride;
        while (ours < rampReach && clearanceAt(ours + stride) > 0.9F * (ours + stride)) ours += stride;
        float end = ours;
        while (end < rampReach && clearanceAt(end) > -stride) end += stride;
        const auto lay = [&](Layer layer, float from, float to) {
            layAcross(stretch, layer, deck, cut, {cut.outside(side, from), cut.outside(side, to)},
                      deckBreadth, [](float /*across*/) { return colors::white; });
        };
        lay(Layer::Structure, abutment, ours);
        if (end > ours) lay(Layer::Underside, ours, end);
    }
}

/// Visits the middle of each deck in a range. A section has one, or a few far apart if it is long.
template <class Visit>
void forEachDeck(const race::Road& road, double from, double to, Visit visit) {
    constexpr double metresPerDeck = 90;
    forEachSection(road, from, to, [&](const race::Section& section, double start, double end) {
        if (section.cover != Cover::Overpass) return;
        const double each = (end - start) / std::ceil((end - start) / metresPerDeck);
        for (auto deck = floorToInteger((std::max(from, start) - start) / each);; ++deck) {
            const double metres = start + (static_cast<double>(deck) + 0.5) * each;
            if (metres >= std::min(to, end)) return;
            if (metres >= from) visit(metres);
        }
    });
}

/// A string zigzags from side to side.
void hangLanterns(const Stretch& stretch, std::int64_t number, const Cut& cut) {
    const float side = number % 2 == 0 ? -1 : 1;
    const double half = stretch.site.shape.stepFor(150) / 2;
    const Cut near = stretch.cutAt(cut.metres - half);
    const Cut far = stretch.cutAt(cut.metres + half);
    const GroundPoint from = near.across(near.outside(side, barrierOffset));
    const Vec2 string = far.across(far.outside(-side, barrierOffset)) - from;
    const Sprite& cord = stretch.sprite("cord");
    stretch.block.add(Layer::Hanging, cord, from,
                      {rgb(0xc9b48a).faded(0.4F),
                       1,
                       std::atan2(string.y, string.x),
                       {string.length() / cord.source.width, 1}});
    const int count = static_cast<int>(string.length() / 60);
    Noise noise(stretch.site.seed, Layer::Hanging, number);
    for (int i = 0; i < count; ++i) {
        const GroundPoint at = from + string * (real(i) / real(count));
        // Over the road one might be taken for a hazard, or hide one.
        const bool isOverRoad = stretch.site.shape.locate(at).clearance < 0;
        stretch.block.add(Layer::Hanging, noise.pick(stretch.site.art.lanterns), at + Vec2{0, 3},
                          {colors::white.faded(isOverRoad ? 0.4F : 1), isOverRoad ? 0.8F : 1.35F});
        if (i % 2 == 0)
            stretch.block.add(Layer::Glow, stretch.sprite("glow"), at, {rgb(0xff9a48).glowing(0.2F), 1.5F});
    }
}

} // namespace

float coverReachAt(const race::Road& road, double metres, float radius) {
    if (road.lap(0).shapes().empty()) return 0;
    if (road.isCircuit() && metres < 0) metres += toDouble(road.lapLength());
    const auto along = static_cast<double>(radius / pixelsPerMetre);
    float reach =
        sharesAround(road, metres, along + 1, &race::Section::cover)[Cover::Tunnel] > 0 ? rockReach : 0;
    const double nearDeck = along + static_cast<double>(deckBreadth / 2 / pixelsPerMetre);
    forEachDeck(road, metres - nearDeck, metres + nearDeck,
                [&](double /*deck*/) { reach = rampReach + radius; });
    return reach;
}

void layCovers(const Stretch& stretch) {
    for (const Slice& slice : stretch.slices) {
        if (slice.surface.cover == Cover::Tunnel) layTunnel(stretch, slice);
    }
    forEachDeck(stretch.site.state.road, stretch.slices.front().near.metres, stretch.slices.back().far.metres,
                [&](double metres) { layOverpass(stretch, stretch.cutAt(metres)); });
    stretch.forEachStep(150, [&](std::int64_t number, const Cut& cut) {
        if (cut.surface.cover == Cover::Tunnel) lightTunnel(stretch, cut);
        if (cut.surface.cover == Cover::Lanterns) hangLanterns(stretch, number, cut);
    });
}

} // namespace pothole::view
