#include "medal_row.hpp"

#include "pothole/gfx/text.hpp"
#include "view/wording.hpp"

namespace pothole::scenes {

const gfx::Sprite& medalSprite(const ui::Shell& shell, race::Medal medal) {
    return shell.atlas()[fmt::format("medal_{}", base::nameOf(medal))];
}

void drawMedalRow(gfx::Canvas& canvas, const ui::Shell& shell, const gfx::Rect& area,
                  const race::MedalTimes& seconds, std::optional<int> ticks) {
    drawMedalTerms(canvas, shell, area, medalTimeTexts(shell, seconds),
                   ticks ? race::medalWithin(seconds, *ticks) : std::nullopt);
}

MedalTerms medalTimeTexts(const ui::Shell& shell, const race::MedalTimes& seconds) {
    MedalTerms terms;
    for (const race::Medal medal : base::valuesOf<race::Medal>)
        terms[medal] = view::timeText(shell.text, ticksOf(seconds[medal]));
    return terms;
}

void drawMedalTerms(gfx::Canvas& canvas, const ui::Shell& shell, const gfx::Rect& area,
                    const MedalTerms& terms, std::optional<race::Medal> earned) {
    using namespace gfx;
    const float size = area.height / 50;
    for (const race::Medal medal : base::valuesOf<race::Medal>) {
        const Vec2 at{area.x + 24 * size + area.width / 3 * real(static_cast<int>(medal)), area.middle().y};
        canvas.sprite(medalSprite(shell, medal), at,
                      {colors::white.faded(earned >= medal ? 1 : 0.45F), 1.45F * size});
        if (earned >= medal)
            canvas.sprite(shell.atlas()["check"], at + Vec2{12, 20} * size, {colors::green, 0.7F * size});
        drawText(canvas, nameIn(shell.text, "medal", medal), at + Vec2{33 * size, -4 - 10 * size},
                 {std::round(9 + 10 * size), colors::mist});
        drawText(canvas, terms[medal], at + Vec2{31 * size, 3 + 10 * size},
                 {.size = std::round(6 + 20 * size)});
    }
}

} // namespace pothole::scenes
