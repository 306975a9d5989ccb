#pragma once

#include "prop.hpp"

namespace pothole::view {

/// What is lower than the road is drawn before it, and the rest after. A pier of a bridge has some of both.
enum class Storey : std::uint8_t { BelowRoad, AboveRoad };

inline constexpr float roadLevel = -4; ///< What is only this little lower counts as level with the road.

inline Storey storeyAt(float height) {
    return height < roadLevel ? Storey::BelowRoad : Storey::AboveRoad;
}

/// Draws one prop in one frame.
class PropPainter {
public:
    PropPainter(const DrawContext& view, const Prop& prop);

    const Prop& prop() const { return *m_prop; }
    bool reaches(Storey storey) const;

    void drawShadow() const;
    void drawPools() const;
    void draw(Storey storey) const;

private:
    using Ring = std::array<gfx::Vec2, mostSides>;

    /// Visits (part, its shape) for those of one kind that this prop has.
    template <class Shape, class Visit>
    void forEachPart(Visit visit) const;
    bool has(const Part& part) const;

    gfx::Vec2 toWorld(gfx::Vec2 own) const;
    /// Lowered as far as it must be to keep off the road.
    float shownHeight(float height) const { return height > 0 ? height * m_squash : height; }
    gfx::Color colorOf(const Part& part) const;
    Ring ringAt(const Part& part, const Solid& solid, float share) const;

    void drawPart(const Part& part, const Decal& decal, Storey storey) const;
    void drawPart(const Part& part, const Solid& solid, Storey storey) const;
    void drawPart(const Part& part, const Cable& cable, Storey storey) const;
    void drawRoof(const Part& part, const Solid& solid, const Ring& top) const;

    const DrawContext* m_view;
    const Prop* m_prop;
    gfx::Vec2 m_at;
    float m_angle;
    gfx::Vec2 m_axis;
    float m_squash = 1;
};

} // namespace pothole::view
