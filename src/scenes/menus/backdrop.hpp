#pragma once

#include "pothole/race/setup.hpp"
#include "pothole/ui/tick_clock.hpp"
#include "scene_kit/scene_context.hpp"
#include "session/race_session.hpp"
#include "view/race_view.hpp"

namespace pothole::scenes {

/// Two bots racing behind the menus, on one circuit after another.
class Backdrop final : public MenuBackdrop {
public:
    Backdrop(const view::RaceArt& art, const race::Rules& rules);

    /// Stands by this road's landmark, or at its start, and watches the cars go by.
    void visit(race::RaceSetup setup);
    /// Follows the cars again.
    void roam() override { m_heldAt.reset(); }

    void update(float seconds) override;
    void draw(gfx::Canvas& canvas, float roadX, const ui::Shell& shell) override;

private:
    void start(race::RaceSetup setup, double metres);

    const view::RaceArt& m_art;
    const race::Rules& m_rules;
    std::optional<session::RaceSession> m_session;
    std::optional<view::RaceView> m_view;
    ui::TickClock m_clock;
    std::optional<double> m_heldAt;
};

} // namespace pothole::scenes
