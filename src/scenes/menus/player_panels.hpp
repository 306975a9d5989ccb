#pragma once

#include "../garage.hpp"
#include "car_ratings.hpp"
#include "lineup.hpp"
#include "pothole/scenes/game.hpp"

/// The lower half of the car screen.
namespace pothole::scenes {

struct PlayerPanel {
    gfx::Rect area;
    std::size_t player;
    CarRating rating;
    bool onCircuit;
    Access access;
};

/// The player's keys, their model and what it is good at. A wide panel also shows the car itself.
void drawPlayerPanel(gfx::Canvas& canvas, const Game& game, const Lineup& lineup, const PlayerPanel& panel);

/// Of several players: who is not ready, and what each of those must press.
void drawWaitingLine(gfx::Canvas& canvas, const ui::Shell& shell, const Lineup& lineup, gfx::Vec2 rightEnd);

/// What stands over the switches for help in a race of the Tour.
void drawHelpCard(gfx::Canvas& canvas, const Game& game, const gfx::Rect& area);

/// For a place that nobody has taken. The first such says what to press.
void drawVacantPanel(gfx::Canvas& canvas, const Game& game, const Lineup& lineup, const gfx::Rect& area,
                     std::size_t player);

} // namespace pothole::scenes
