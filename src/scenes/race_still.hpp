#pragma once

#include "pothole/scenes/game.hpp"
#include "view/race_view.hpp"

namespace pothole::scenes {

/// One moment of a race, drawn small.
class RaceStill {
public:
    RaceStill(const Game& game, race::RaceState state);
    RaceStill(const RaceStill&) = delete;
    RaceStill& operator=(const RaceStill&) = delete;

    /// `shownHeight` is how much of a full view's height, from the bottom, fills the area.
    void draw(gfx::Canvas& canvas, const gfx::Rect& area, float shownHeight);

private:
    race::RaceState m_state;
    view::RaceView m_view;
};

} // namespace pothole::scenes
