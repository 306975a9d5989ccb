#pragma once

#include "pothole/gfx/atlas.hpp"
#include "pothole/gfx/noise.hpp"
#include "pothole/gfx/particles.hpp"
#include "pothole/gfx/tile_view.hpp"
#include "pothole/plane/fleet.hpp"
#include "pothole/plane/hunt.hpp"

namespace pothole::scenes::plane_hunt {

/// One hunt as a picture: clouds over the sea, fire where the plane was hit, and at last the wreck.
class SkyBoard {
public:
    /// `hunt` and `target` must outlive it. Without a target, the wreck is made of plain plates.
    SkyBoard(const gfx::Atlas& atlas, const gfx::Rect& area, const plane::Hunt& hunt,
             const plane::Placement* target);

    std::optional<plane::Cell> cellAt(gfx::Vec2 point) const;

    void aimAt(plane::Cell cell) { m_aim = cell; }
    plane::Cell aim() const { return m_aim; }

    void show(const plane::Shot& shot, std::string word);
    /// Clears the sky, outward from the last shot.
    void reveal();
    void setHinted(bool hinted);

    void update(float seconds);
    void draw(gfx::Canvas& canvas, bool withCrosshair) const;

private:
    gfx::TileBox box() const;
    gfx::Vec2 middleOf(plane::Cell cell) const;
    /// Of the art, to the size of a cell here.
    float scale() const;
    void forEachCell(gfx::Canvas& canvas, const std::function<void(plane::Cell, gfx::Vec2)>& drawCell) const;

    void drawNumbers(gfx::Canvas& canvas) const;
    void drawMarks(gfx::Canvas& canvas) const;
    void drawWreck(gfx::Canvas& canvas) const;
    void drawCloud(gfx::Canvas& canvas, plane::Cell cell, gfx::Vec2 at) const;
    void drawChances(gfx::Canvas& canvas) const;
    void drawLastShot(gfx::Canvas& canvas) const;
    void burst(gfx::Vec2 at, bool hit);
    void smoke();

    const gfx::Atlas& m_atlas;
    const plane::Hunt& m_hunt;
    const plane::Placement* m_target;
    std::vector<gfx::Sprite> m_clouds;
    std::vector<gfx::Sprite> m_fires;
    std::vector<gfx::Sprite> m_fireballs;
    gfx::TileView m_view;

    float m_time = 0;
    plane::Grid<std::optional<float>> m_partedAt;
    std::optional<float> m_revealedAt;
    std::optional<plane::Grid<base::Fixed>> m_chances;
    base::Fixed m_bestChance;

    plane::Cell m_aim;
    gfx::Vec2 m_crosshair; // Slides after the aim.
    std::optional<plane::Shot> m_lastShot;
    std::string m_lastWord;
    float m_sinceShot = 1;

    gfx::Particles m_particles{200};
    gfx::Noise m_noise{3};
};

} // namespace pothole::scenes::plane_hunt
