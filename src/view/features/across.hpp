#pragma once

#include "view/draw_context.hpp"

namespace pothole::view {

/// The line across the road at one distance, for things that lie along that line. Its units are pixels of
/// the art: x to the right from the road's middle, y backward.
class Across {
public:
    Across(const DrawContext& view, double metres);

    float facing() const { return m_facing; }
    /// Half the road's width.
    float edge() const { return m_edge; }
    gfx::Vec2 point(float x, float y = 0) const { return m_middle + gfx::Vec2{x, y}.rotated(m_facing); }

    /// Stretches a sprite from `from` to `to`, mirrored if that is leftward, and cuts it off outside
    /// `leftmost` and `rightmost`.
    void lay(const gfx::Sprite& sprite, float from, float to, gfx::Color color, float leftmost,
             float rightmost) const;

    /// Repeats a sprite a whole number of times from `from` to `to`. The last one fades to `lastColor`.
    void tile(const gfx::Sprite& sprite, float from, float to, gfx::Color color,
              std::optional<gfx::Color> lastColor = std::nullopt) const;

    /// How far a railway or a creek can run on one side, -1 or 1, before it nears another part of the road.
    float roomOn(float side) const;
    /// The same, up to the first water.
    float dryRoomOn(float side) const;

private:
    struct End {
        float x;
        float u;
        gfx::Color color;
    };
    void band(const gfx::Sprite& sprite, const End& first, const End& second) const;

    const DrawContext& m_view;
    Station m_station;
    gfx::Vec2 m_middle;
    float m_facing;
    float m_edge;
};

} // namespace pothole::view
