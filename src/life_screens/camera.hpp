#pragma once

#include "pothole/gfx/tile_view.hpp"
#include "pothole/ui/controls.hpp"
#include "simulation.hpp"

namespace pothole::scenes::sandbox {

constexpr gfx::Tile tileOf(Cell cell) {
    return {cell.x, cell.y};
}

constexpr gfx::TileBox tilesOf(const life::Box& box) {
    return {tileOf(box.min), tileOf(box.max)};
}

/// The view of the plane, and the one cursor in it that mouse, keys and pad all move.
class Camera {
public:
    explicit Camera(const gfx::Rect& area);

    const gfx::TileView& view() const { return m_view; }
    void setArea(const gfx::Rect& area);

    gfx::Vec2 cursor() const { return m_cursor; }
    /// Nothing where no cell may be placed.
    std::optional<Cell> cellAt(gfx::Vec2 point) const;
    /// Whether single cells can be told apart, and so drawn.
    bool showsCells() const { return m_view.tileSize() >= 1; }

    void point(gfx::Vec2 at);
    void pan(gfx::Vec2 by) { m_view.pan(by); }
    /// About the cursor, over the next few frames.
    void zoom(float doublings);
    /// An empty pattern brings the view home.
    void fit(const Pattern& pattern);

    /// A tap moves the cursor by a cell, and holding on makes it glide. At the edge it pushes the view along.
    void nudge(ui::Action direction);
    void stopGliding() { m_heldFor.reset(); }

    /// `carefully` keeps a glide slow enough to draw with.
    void update(float seconds, const ui::Controls& controls, bool carefully);
    bool isMoving() const { return m_doublingsOwed != 0 || m_heldFor; }

private:
    void glide(float seconds, const ui::Controls& controls, bool carefully);
    void push(gfx::Vec2 by);
    float tapLength() const;

    gfx::TileView m_view;
    gfx::Vec2 m_cursor;
    float m_doublingsOwed = 0;
    std::optional<float> m_heldFor;
};

} // namespace pothole::scenes::sandbox
