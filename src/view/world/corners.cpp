#include "stretch.hpp"

// What tells a driver of a corner: boards before it, chevrons round it, kerbs, and the line that others have
// worn.
namespace pothole::view {
namespace {

using namespace gfx;

// A corner's severity, as the radius in metres below which it has it.
constexpr float markedRadius = 170;
constexpr float liftRadius = 105;
constexpr float brakeRadius = 58;

constexpr float signOffset = 78;
constexpr double boardSpacing = 28;

bool isTighterThan(const race::Surface& surface, float radius) {
    return std::abs(toFloat(surface.curvature)) * radius > 1;
}

/// Radians a metre, right positive, over `reach` metres either way.
float meanCurvature(const RoadShape& shape, double metres, double reach) {
    return real((shape.at(metres + reach).heading - shape.at(metres - reach).heading) / (2 * reach));
}

/// The fast line is on the inside where the road turns more than it does round about, and outside where less.
RibbonEnd wornLineAt(const Stretch& stretch, const Cut& cut) {
    float here = 0;
    float about = 0;
    float severity = 0;
    for (int i = 1; i <= 4; ++i) {
        const RoadShape& shape = stretch.site.shape;
        here += meanCurvature(shape, cut.metres, 9.0 * i) / 4;
        about += meanCurvature(shape, cut.metres, 20.0 + 18 * i) / 4;
        for (const int way : {-1, 1})
            severity += std::abs(meanCurvature(shape, cut.metres + way * (20.0 * i - 10), 20)) / 8;
    }
    const float middle = (cut.edge - 52) * std::tanh(2.6F * (1.15F * here - about) / (severity + 0.003F));
    float strength = smoothRamp(severity, 0.001F, 0.007F) *
                     (cut.surface.terrain == race::Terrain::Asphalt ? 0.42F : 0.24F);
    if (cut.surface.island) strength *= 1 - toFloat(cut.surface.islandTaper);
    return {middle - 44, middle + 44, colors::white.faded(strength)};
}

void layKerbs(const Stretch& stretch, const Slice& slice) {
    const auto severity = [&](const Cut& cut, float radius) {
        return ramp(std::abs(meanCurvature(stretch.site.shape, cut.metres, 7)) * radius, 0.5F, 1.1F);
    };
    if (severity(slice.near, markedRadius) + severity(slice.far, markedRadius) == 0) return;

    const bool paved = slice.surface.terrain == race::Terrain::Asphalt &&
                       slice.surface.environment != race::Environment::Snow;
    if (paved && !slice.surface.island) {
        for (const float side : bothSides) {
            stretch.ribbon(Layer::Kerb, stretch.sprite("corner_kerb"), slice, [&](const Cut& cut) {
                return RibbonEnd{cut.outside(side, -1),
                                 cut.outside(side, mix(13, 27, severity(cut, markedRadius))), colors::white};
            });
        }
    }
    if (!isTighterThan(slice.surface, brakeRadius)) return;
    const float outside = -real(sign(slice.surface.curvature));
    stretch.ribbon(Layer::Kerb, stretch.sprite("tyre_wall"), slice, [&](const Cut& cut) {
        return RibbonEnd{cut.outside(outside, barrierOffset - 2), cut.outside(outside, barrierOffset + 24),
                         colors::white};
    });
}

void placeSign(const Stretch& stretch, std::string_view name, const Cut& cut, float side) {
    const GroundPoint at = cut.across(cut.outside(side, signOffset + 12));
    if (stretch.site.shape.locate(at).clearance >= signOffset)
        stretch.block.add(Layer::Signs, stretch.sprite(name), at, {.rotation = real(cut.heading)});
}

/// Round the outside, pointing the way.
void placeChevrons(const Stretch& stretch) {
    stretch.forEachStep(66, [&](std::int64_t number, const Cut& cut) {
        const float outside = -real(sign(cut.surface.curvature));
        if (isTighterThan(cut.surface, brakeRadius)) {
            placeSign(stretch, "hairpin_chevron", cut, outside);
        } else if (isTighterThan(cut.surface, markedRadius) &&
                   number % (isTighterThan(cut.surface, liftRadius) ? 2 : 3) == 0) {
            placeSign(stretch, "corner_chevron", cut, outside);
        }
    });
}

/// Three, two and one bars count down to a corner that needs the brake; one that needs a lift has the last
/// two.
void announce(const Stretch& stretch, const race::Corner& corner) {
    constexpr float leastTurn = 25;
    const float radius = toFloat(corner.radius);
    if (radius >= liftRadius || toFloat(abs(corner.turn)) < leastTurn) return;
    const double lapLength = toDouble(stretch.site.state.road.lapLength());
    for (int board = 0; board < (radius < brakeRadius ? 3 : 2); ++board) {
        const double metres =
            std::fmod(toDouble(corner.from) - boardSpacing * (board + 1) + lapLength, lapLength);
        const Cut cut = stretch.cutAt(metres);
        // The corner before has its own signs.
        if (isTighterThan(cut.surface, markedRadius)) return;
        if (metres < stretch.slices.front().near.metres || metres >= stretch.slices.back().far.metres)
            continue;
        for (const float side : bothSides)
            placeSign(stretch, "braking_board_" + std::to_string(board), cut, side);
        if (board != 0 || cut.surface.terrain != race::Terrain::Asphalt || cut.surface.island) continue;
        for (const float side : bothSides) {
            stretch.block.add(Layer::Paint, stretch.sprite("turn_arrow"),
                              cut.across(cut.outside(side, -pixelsPerLane / 2)),
                              {rgb(0xd6d6d2).faded(0.55F), 1, real(cut.heading), {real(corner.side()), 1}});
        }
    }
}

/// The open road's bends have chevrons on the outside, from a little before them.
void placeBendSigns(const Stretch& stretch) {
    stretch.forEachStep(150, [&](std::int64_t /*number*/, const Cut& cut) {
        const float bend = toFloat(stretch.site.surfaceAt(cut.metres + 25).bend);
        if (std::abs(bend) < 0.45F) return;
        const float way = bend < 0 ? -1 : 1;
        stretch.block.add(Layer::Signs, stretch.sprite("chevron_sign"), cut.across(cut.outside(-way, 68)),
                          {.stretch = {way, 1}});
    });
}

} // namespace

void layCorners(const Stretch& stretch) {
    if (!stretch.site.shape.isClosed()) {
        placeBendSigns(stretch);
        return;
    }
    for (const Slice& slice : stretch.slices) {
        const RibbonEnd near = wornLineAt(stretch, slice.near);
        const RibbonEnd far = wornLineAt(stretch, slice.far);
        if (near.color.a + far.color.a > 0.01F)
            stretch.ribbon(Layer::Wear, stretch.sprite("worn_line"), slice, near, far);
        layKerbs(stretch, slice);
    }
    placeChevrons(stretch);
    for (const race::Corner& corner : stretch.site.state.road.lap(0).corners()) announce(stretch, corner);
}

} // namespace pothole::view
