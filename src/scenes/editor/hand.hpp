#pragma once

#include "map_picture.hpp"
#include "toolbox.hpp"

namespace pothole::scenes::editing {

/// What the pointer does on the map with the tool in hand. All places are on the stage.
class Hand {
public:
    Hand(Workbench& bench, const Toolbox& tools, const MapView& map)
        : m_bench(bench), m_tools(tools), m_view(map) {}

    /// The point or item there that this tool can take hold of.
    Selection thingAt(gfx::Vec2 at) const;

    /// False if there is only ground.
    bool grab(gfx::Vec2 at);
    void drag(gfx::Vec2 to);
    void drop(bool wasDragged);
    void clickGround(gfx::Vec2 at);

    /// Handles, the selection, and what a click at the `pointer` would do.
    void draw(const MapCanvas& map, std::optional<gfx::Vec2> pointer) const;

private:
    /// What a drag began with. Every move starts from there again, so that nothing wears.
    struct Grip {
        editor::Draft before;
        editor::Spot offset;    ///< From the pointer to what it holds.
        editor::RoadSpot start; ///< Of a stroke of paint.
        base::Fixed travelled;  ///< Negative if the stroke runs against the lap.
    };

    std::optional<editor::RoadSpot> roadAt(gfx::Vec2 at) const;
    std::optional<editor::Spot> spotOf(const Selection& thing) const;
    editor::Stretch spanAround(base::Fixed at) const;
    void addAt(editor::RoadSpot place);
    void paint(editor::Stretch stretch);
    /// Where a click on the ground would pull the road.
    void drawDetour(const MapCanvas& map, gfx::Vec2 pointer) const;
    void drawProspect(const MapCanvas& map, gfx::Vec2 pointer) const;

    Workbench& m_bench;
    const Toolbox& m_tools;
    const MapView& m_view;
    std::optional<Grip> m_grip;
};

} // namespace pothole::scenes::editing
