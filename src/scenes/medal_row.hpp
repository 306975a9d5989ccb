#pragma once

#include "pothole/race/medals.hpp"
#include "pothole/ui/shell.hpp"

namespace pothole::scenes {

const gfx::Sprite& medalSprite(const ui::Shell& shell, race::Medal medal);

/// The three medals and their times, side by side. Those that `ticks` earns are bright and ticked.
void drawMedalRow(gfx::Canvas& canvas, const ui::Shell& shell, const gfx::Rect& area,
                  const race::MedalTimes& seconds, std::optional<int> ticks);

/// The same, with words for what each medal takes.
using MedalTerms = base::EnumMap<race::Medal, std::string>;
void drawMedalTerms(gfx::Canvas& canvas, const ui::Shell& shell, const gfx::Rect& area,
                    const MedalTerms& terms, std::optional<race::Medal> earned);
MedalTerms medalTimeTexts(const ui::Shell& shell, const race::MedalTimes& seconds);

inline int ticksOf(base::Fixed seconds) {
    return (seconds * race::ticksPerSecond).whole();
}

} // namespace pothole::scenes
