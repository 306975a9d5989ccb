#pragma once

#include "pothole/race/medals.hpp"
#include "pothole/ui/shell.hpp"

namespace pothole::scenes {

const gfx::Sprite& medalSprite(const ui::Shell& shell, race::Medal medal);

/// The three medals and their times, side by side. Those that `ticks` earns are bright and ticked.
void drawMedalRow(gfx::Canvas& canvas, const ui::Shell& shell, const gfx::Rect& area,
                  const race::MedalTimes& seconds, std::optional<int> ticks);

inline int ticksOf(base::Fixed seconds) {
    return (seconds * race::ticksPerSecond).whole();
}

} // namespace pothole::scenes
