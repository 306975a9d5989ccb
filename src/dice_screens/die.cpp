#include "die.hpp"

#include "pothole/gfx/shapes.hpp"

#include <fmt/format.h>

namespace pothole::scenes::dice_race {
namespace {

using namespace gfx;

/// One edge of the cube after turning: how it runs on the screen, and how far toward the eye.
struct Axis {
    Vec2 flat;
    float depth = 0;

    Axis operator-() const { return {flat * -1, -depth}; }

    Axis turned(float yaw, float pitch, float roll) const {
        const Vec2 fromAbove = Vec2{flat.x, depth}.rotated(yaw);
        const Vec2 fromTheSide = Vec2{flat.y, fromAbove.y}.rotated(pitch);
        return {Vec2{fromAbove.x, fromTheSide.x}.rotated(roll), fromTheSide.y};
    }
};

/// Opposite faces add up to this.
constexpr int pipsAcross = 7;

void drawFace(Canvas& canvas, const Sprite& face, const Axis& outward, Vec2 right, Vec2 down, float size) {
    const Color light = colors::white.shaded(
        std::min(1.F, 0.66F + 0.42F * outward.depth - 0.1F * (outward.flat.x + outward.flat.y)));
    const auto corner = [&](float u, float v) {
        return Corner{(outward.flat * 0.5F + right * (u - 0.5F) + down * (v - 0.5F)) * size, {u, v}, light};
    };
    const std::array outline{corner(0, 0).at, corner(1, 0).at, corner(1, 1).at, corner(0, 1).at};
    fillPolygon(canvas, outline, rgb(0xe4d8bf) * light);
    canvas.quad(face, {corner(0, 0), corner(1, 0), corner(0, 1), corner(1, 1)});
}

} // namespace

void drawDie(Canvas& canvas, const Atlas& atlas, Vec2 at, float size, int value, float progress) {
    const float left = 1 - std::clamp(progress, 0.F, 1.F);
    const float spin = left * left;
    const float bounce = std::abs(std::sin(progress * 3 * pi)) * left;
    const Canvas::Scope scope(canvas);
    canvas.translate(at - Vec2{0, bounce * size * 0.4F});

    std::array axes{Axis{{0, 0}, 1}, Axis{{1, 0}}, Axis{{0, 1}}};
    for (Axis& axis : axes) axis = axis.turned(-0.22F + spin * 3 * pi, -0.22F - spin * 4 * pi, spin * 2);
    // The value faces the eye, and the other two pairs of faces take the other axes.
    const int pair = std::min(value, pipsAcross - value);
    const std::array pips{value, pair % 3 + 1, (pair + 1) % 3 + 1};
    for (std::size_t side = 0; side < axes.size(); ++side) {
        const bool front = axes[side].depth > 0;
        const Axis outward = front ? axes[side] : -axes[side];
        if (outward.depth < 0.03F) continue;
        drawFace(canvas, atlas[fmt::format("die_{}", front ? pips[side] : pipsAcross - pips[side])], outward,
                 axes[(side + 1) % 3].flat * (front ? 1.F : -1.F), axes[(side + 2) % 3].flat, size);
    }
}

} // namespace pothole::scenes::dice_race
