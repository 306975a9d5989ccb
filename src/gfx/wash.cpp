#include "pothole/gfx/wash.hpp"

namespace pothole::gfx {

const Sprite& untextured() {
    static Page page(1, 1);
    static const Sprite sprite = [] {
        std::ranges::fill(page.paint(0, 1).pixels, 255);
        return Sprite{&page, {0, 0, 1, 1}, {}};
    }();
    return sprite;
}

void fillGlow(Canvas& canvas, Vec2 middle, Vec2 radii, Color color) {
    fillGlow(canvas, middle, radii, color, 0);
}

void fillGlow(Canvas& canvas, Vec2 middle, Vec2 radii, Color color, float rotation) {
    constexpr std::size_t segments = 10;
    // Two slopes, steep and then shallow, are enough to hide the rim.
    constexpr float kneeRadius = 0.55F;
    const Color knee = color.faded(0.3F);
    std::array<Vec2, segments> rays;
    for (std::size_t i = 0; i < segments; ++i) {
        const Vec2 ray = Vec2{1, 0}.rotated(2 * pi * real(i) / segments);
        rays[i] = Vec2{ray.x * radii.x, ray.y * radii.y}.rotated(rotation);
    }
    const auto corner = [&](std::size_t segment, float radius, Color shade) {
        return Corner{middle + rays[segment % segments] * radius, {}, shade};
    };
    for (std::size_t i = 0; i < segments; ++i) {
        const Corner from = corner(i, kneeRadius, knee);
        const Corner to = corner(i + 1, kneeRadius, knee);
        canvas.triangle(untextured(), {Corner{middle, {}, color}, from, to});
        canvas.quad(untextured(), {from, to, corner(i, 1, colors::none), corner(i + 1, 1, colors::none)});
    }
}

} // namespace pothole::gfx
