#include "fireworks.hpp"

#include "pothole/gfx/noise.hpp"
#include "pothole/gfx/shapes.hpp"

namespace pothole::scenes {

void drawFireworks(gfx::Canvas& canvas, const gfx::Atlas& atlas, const gfx::Rect& sky, float seconds) {
    using namespace gfx;
    constexpr int shellsAloft = 6;
    constexpr int starsInShell = 26;
    constexpr float burstSeconds = 2.2F;
    constexpr std::array palette{colors::gold, rgb(0xff6a5a), rgb(0xff85d8), colors::green, rgb(0x7ab8ff)};
    for (int shell = 0; shell < shellsAloft; ++shell) {
        const float round = seconds / burstSeconds + real(shell) / shellsAloft;
        const float age = round - std::floor(round);
        Noise noise(shell, static_cast<int>(round));
        const Vec2 middle{sky.x + sky.width * noise.unit(), sky.y + sky.height * noise.unit()};
        const Color color = palette[noise.below(palette.size())].glowing(ramp(age, 1, 0.45F));
        const float size = noise.between(80, 140);
        canvas.sprite(atlas["glow"], middle, {color.faded(0.5F * (1 - age)), 4});
        for (int star = 0; star < starsInShell; ++star) {
            const Vec2 way =
                Vec2{size * (star % 2 == 0 ? 1 : 0.62F), 0}.rotated(2 * pi * real(star) / starsInShell);
            const auto at = [&](float time) {
                return middle + way * (1 - std::exp(-5 * time)) + Vec2{0, 46 * time * time};
            };
            strokeLine(canvas, at(age * 0.62F), at(age), 2, color.faded(0.55F));
            fillCircle(canvas, at(age), 2.6F, color);
        }
    }
}

} // namespace pothole::scenes
