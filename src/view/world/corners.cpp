#include "corners.hpp"

#include "covers.hpp"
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

constexpr float signOffset = 76;
constexpr float signReach = 100;
constexpr float leastSignedBend = 0.45F;
constexpr double boardSpacing = 28;

bool isTighterThan(const race::Surface& surface, float radius) {
    return std::abs(toFloat(surface.curvature)) * radius > 1;
}

/// Radians a metre, right positive, over `reach` metres either way.
float meanCurvature(const RoadShape& shape, double metres, double reach) {
    return real((shape.at(metres + reach).heading - shape.at(metres - reach).heading) / (2 * reach));
}

/// It shows in and near the corners, where the tyres work.
RibbonEnd wornLineAt(const Stretch& stretch, const Cut& cut) {
    constexpr float halfWidth = 38;
    float severity = 0;
    for (const double along : {-45, -15, 15, 45})
        severity += std::abs(meanCurvature(stretch.site.shape, cut.metres + along, 24)) / 4;
    const float strength =
        smoothRamp(severity, 0.001F, 0.007F) * (cut.surface.terrain == race::Terrain::Asphalt ? 0.5F : 0.26F);
    const float middle = stretch.site.racingLine->acrossAt(cut.metres);
    return {middle - halfWidth, middle + halfWidth, colors::white.faded(strength)};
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

void placeSign(const Stretch& stretch, std::string_view name, const Cut& cut, float side, float turn = 0) {
    const GroundPoint at = cut.across(cut.outside(side, signOffset));
    if (stretch.site.shape.locate(at).clearance < signOffset - 12) return;
    // In a tunnel they hang on its wall.
    if (cut.surface.cover != race::Cover::Tunnel && coverReachAt(stretch.site.state.road, cut.metres, 20) > 0)
        return;
    stretch.block.add(Layer::Signs, stretch.sprite(name), at, {.rotation = real(cut.heading) + turn});
}

/// Round the outside, pointing into the bend.
void placeChevrons(const Stretch& stretch) {
    stretch.forEachStep(66, [&](std::int64_t number, const Cut& cut) {
        const float outside = -real(sign(cut.surface.curvature));
        const float inward = -outside * pi / 2;
        if (isTighterThan(cut.surface, brakeRadius)) {
            placeSign(stretch, "hairpin_chevron", cut, outside, inward);
        } else if (isTighterThan(cut.surface, markedRadius) &&
                   number % (isTighterThan(cut.surface, liftRadius) ? 2 : 3) == 0) {
            placeSign(stretch, "corner_chevron", cut, outside, inward);
        }
    });
}

/// Three, two and one bars count down to a corner that needs the brake; one that needs a lift has the last
/// two.
int boardsBefore(const race::Corner& corner) {
    constexpr float leastTurn = 25;
    const float radius = toFloat(corner.radius);
    if (radius >= liftRadius || toFloat(abs(corner.turn)) < leastTurn) return 0;
    return radius < brakeRadius ? 3 : 2;
}

void announce(const Stretch& stretch, const race::Corner& corner) {
    const double lapLength = toDouble(stretch.site.state.road.lapLength());
    for (int board = 0; board < boardsBefore(corner); ++board) {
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
        if (std::abs(bend) < leastSignedBend) return;
        const float way = bend < 0 ? -1 : 1;
        stretch.block.add(Layer::Signs, stretch.sprite("chevron_sign"), cut.across(cut.outside(-way, 68)),
                          {.stretch = {way, 1}});
    });
}

} // namespace

float signReachAt(const race::Road& road, double metres, float side) {
    if (!road.isCircuit())
        return -side * toFloat(road.surfaceAt(toFixed(metres + 25)).bend) >= leastSignedBend ? signReach : 0;
    if (metres < 0) metres += toDouble(road.lapLength());
    const race::Surface surface = road.surfaceAt(toFixed(metres));
    if (isTighterThan(surface, markedRadius)) return side * toFloat(surface.curvature) < 0 ? signReach : 0;
    const auto corner = road.cornerFrom(toFixed(metres));
    if (!corner) return 0;
    const double boards = (toDouble(corner->from) - metres) / boardSpacing;
    const double board = std::round(boards);
    return board >= 1 && board <= boardsBefore(*corner) && std::abs(boards - board) * boardSpacing < 3
               ? signReach
               : 0;
}

void layCorners(const Stretch& stretch) {
    if (!stretch.site.shape.isClosed()) {
        placeBendSigns(stretch);
        return;
    }
    for (const Slice& slice : stretch.slices) {
        const RibbonEnd near = wornLineAt(stretch, slice.near);
        const RibbonEnd far = wornLineAt(stretch, slice.far);
        if (near.color.a + far.color.a > 0.04F)
            stretch.ribbon(Layer::Wear, stretch.sprite("worn_line"), slice, near, far);
        layKerbs(stretch, slice);
    }
    placeChevrons(stretch);
    for (const race::Corner& corner : stretch.site.state.road.lap(0).corners()) announce(stretch, corner);
}

} // namespace pothole::view
