#pragma once

#include "../circuit_outline.hpp"
#include "visit.hpp"

/// What the lobby shows beside its menu.
namespace pothole::scenes {

/// A row for each person with their car, ping and readiness, and then the seats that bots will take.
void drawRoster(gfx::Canvas& canvas, const Game& game, const Visit& visit);

/// What friends must type to get in.
void drawInvitation(gfx::Canvas& canvas, const Game& game, const Visit& visit);

/// The road or the cup that the host has chosen.
class PlanCard {
public:
    PlanCard(const Game& game, online::Plan plan);

    const online::Plan& plan() const { return m_plan; }
    void draw(gfx::Canvas& canvas) const;

private:
    void drawRoad(gfx::Canvas& canvas, const gfx::Rect& inside) const;
    void drawCup(gfx::Canvas& canvas, const gfx::Rect& inside) const;

    const Game& m_game;
    online::Plan m_plan;
    race::RaceState m_road; // The first.
    std::optional<CircuitOutline> m_outline;
};

} // namespace pothole::scenes
