#pragma once

#include "pothole/race/setup.hpp"
#include "view/race_view.hpp"

namespace pothole::test {

const race::Rules& viewRules();
const view::RaceArt& viewArt();

/// Two straights whose barriers all but touch, and the tightest hairpins that the rules allow between them.
std::string paperClip(std::string_view moreOfFirstStraight = "", std::string_view items = "");

/// One of the game's own circuits.
race::RaceSetup stockCircuitSetup(int number, race::Direction direction = race::Direction::Forward);

struct Triangle {
    std::array<gfx::Vec2, 3> corners;
    const gfx::Page* page;
    gfx::Vec2 source; ///< Of its middle.
    float opacity;    ///< The mean of its corners'.
    bool replacesWhatIsUnder;

    gfx::Vec2 middle() const { return (corners[0] + corners[1] + corners[2]) * (1.F / 3); }
    bool covers(gfx::Vec2 point) const;
    bool isFrom(std::span<const gfx::Sprite> sprites) const;
};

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
    /// Moves the first car on at this speed for a frame, whatever the rules would make of that.
    void glide(int speed, float seconds);
    view::Camera draw(const view::Framing& framing = {.viewport = gfx::stage},
                      view::ViewOptions options = {.shake = false});

    /// The triangles of the last frame drawn.
    std::vector<Triangle> triangles() const;

    std::size_t batchCount() const { return m_canvas.batches().size(); }
    const std::vector<const gfx::Page*>& expectedPages() const { return m_canvas.expected(); }

    /// The middle of each triangle of these sprites in the last frame drawn.
    std::vector<gfx::Vec2> spotsOf(std::span<const gfx::Sprite> sprites) const;
    std::vector<gfx::Vec2> spotsOf(std::string_view spriteName) const;

private:
    gfx::Canvas m_canvas;
    std::optional<view::RaceView> m_view;
};

/// A track of two 300 m straights and two right-hand half circles. `items` goes between the list's brackets.
std::string stadiumWith(std::string_view items, int radius = 50, std::string_view weather = "clear");

/// Whether any of the spots is within `reach` of a point.
bool isAnyNear(std::span<const gfx::Vec2> spots, gfx::Vec2 point, float reach);

} // namespace pothole::test
