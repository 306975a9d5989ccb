#pragma once

#include "pothole/race/setup.hpp"
#include "view/race_view.hpp"

namespace pothole::test {

const race::Rules& viewRules();
const view::RaceArt& viewArt();

/// A race on a track file, and a view of it, without the game around them.
class Stage {
public:
    explicit Stage(std::string_view trackJson, race::Mode mode = race::Mode::Versus);
    explicit Stage(const race::RaceSetup& setup);

    race::RaceState state;

    /// The view is made when it is first wanted, so that a test can set the state up before.
    view::RaceView& view();

    /// One tick and one frame. `keys` count for the seats that people hold.
    race::Events tick(const race::Commands& keys = {});
    view::Camera draw(const view::Framing& framing = {.viewport = gfx::stage});

    /// The middle of each triangle of these sprites in the last frame drawn.
    std::vector<gfx::Vec2> spotsOf(std::span<const gfx::Sprite> sprites) const;
    std::vector<gfx::Vec2> spotsOf(std::string_view spriteName) const;
    const gfx::Canvas& canvas() const { return m_canvas; }

private:
    gfx::Canvas m_canvas;
    std::optional<view::RaceView> m_view;
};

/// Whether any of the spots is within `reach` of a point.
bool isAnyNear(std::span<const gfx::Vec2> spots, gfx::Vec2 point, float reach);

} // namespace pothole::test
