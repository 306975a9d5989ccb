#pragma once

#include "../circuit_outline.hpp"
#include "pothole/scenes/game.hpp"
#include "storage/best_times.hpp"

namespace pothole::scenes {

/// What the road menu says of one road: a circuit's outline, its character, and in a time trial the times to
/// beat.
class RoadCard {
public:
    RoadCard(Game& game, race::RaceSetup setup, std::string about, bool isWarning = false);

    void draw(gfx::Canvas& canvas) const;

    /// The place of a card of that height.
    static gfx::Rect areaOf(float height) { return {880, 650 - height, 376, height}; }

private:
    void drawRatings(gfx::Canvas& canvas, const gfx::Rect& area) const;
    void drawTimes(gfx::Canvas& canvas, const gfx::Rect& area) const;
    std::string lengthText() const;

    Game& m_game;
    race::Mode m_mode;
    std::string m_about;
    bool m_isWarning;
    storage::Run m_run; // A time trial at the start, whatever the mode.
    std::optional<CircuitOutline> m_outline;
    std::optional<race::MedalTimes> m_medals;
    std::optional<int> m_bestTicks;
    ui::WorkOwner m_owner;
};

} // namespace pothole::scenes
