#include "thing.hpp"

namespace pothole::view {
namespace {

using namespace gfx;

/// Foliage may overlap, so a picture keeps only this much of its breadth for itself.
constexpr float pictureRoomShare = 0.75F;
/// A small picture that is about square is taken for a tree or a rock, and so for round.
constexpr float largestRoundPicture = 70;

/// The least box that holds all the points that it is given.
class Extent {
public:
    void add(Vec2 point, float margin = 0) {
        m_from = {std::min(m_from.x, point.x - margin), std::min(m_from.y, point.y - margin)};
        m_to = {std::max(m_to.x, point.x + margin), std::max(m_to.y, point.y + margin)};
    }

    void add(const Outline& outline, Vec2 at, float angle) {
        const Rect& core = outline.core;
        for (const float x : {core.x, core.right()}) {
            for (const float y : {core.y, core.bottom()})
                add(at + Vec2{x, y}.rotated(angle), outline.rounding);
        }
    }

    Outline outline(bool isRound) const {
        if (m_from.x > m_to.x) return {};
        const Rect box{m_from.x, m_from.y, m_to.x - m_from.x, m_to.y - m_from.y};
        const float rounding = isRound ? std::min(box.width, box.height) / 2 : 0;
        return {box.grown(-rounding), rounding};
    }

private:
    Vec2 m_from{1e6F, 1e6F};
    Vec2 m_to{-1e6F, -1e6F};
};

Outline outlineOf(const Sprite& sprite, const Decal& decal, float share) {
    const float scale = decal.zoom * share;
    const Vec2 anchor = sprite.anchor * scale;
    const Outline box{{-anchor.x, -anchor.y, sprite.source.width * scale, sprite.source.height * scale}};
    const auto [shorter, longer] = std::minmax(anchor.x, anchor.y);
    const bool isCentred = std::max(box.core.right(), box.core.bottom()) < 1.6F * longer;
    if (isCentred && shorter > 0.8F * longer && (longer <= largestRoundPicture * share || decal.spin != 0))
        return {{}, longer};
    return decal.spin == 0 ? box : Outline{{}, box.reach()};
}

class Measurer {
public:
    explicit Measurer(Thing& thing) : m_thing(thing) {}

    void add(const Part& part, const Decal& decal) {
        for (const Sprite& sprite : decal.sprites) {
            const Outline whole = outlineOf(sprite, decal, 1);
            for (const Vec2 moved : {decal.drift.reach, decal.drift.reach * -1, decal.travel.reach}) {
                m_all.add(whole, part.at + moved, part.angle);
                if (decal.glows) continue;
                m_bounds.add(whole, part.at + moved, part.angle);
                m_room.add(outlineOf(sprite, decal, pictureRoomShare), part.at + moved, part.angle);
            }
            m_isRound = m_isRound && (decal.glows || whole.rounding > 0);
        }
    }

    void add(const Part& part, const Solid& solid) {
        m_thing.hasSolid = true;
        m_isRound = m_isRound && solid.ring.size() > 4;
        for (const Vec2 unit : solid.ring) {
            const Vec2 base{unit.x * solid.halfSize.x, unit.y * solid.halfSize.y};
            for (const Vec2 corner : {base, Vec2{base.x * solid.top.x, base.y * solid.top.y} + solid.lean}) {
                for (Extent* extent : {&m_all, &m_bounds, &m_room})
                    extent->add(part.at + corner.rotated(part.angle));
            }
        }
    }

    void add(const Part& part, const Cable& cable) {
        m_isRound = false;
        for (const Vec2 end : {part.at, cable.to}) {
            for (Extent* extent : {&m_all, &m_bounds}) extent->add(end);
        }
    }

    void add(const Part& part, const Pool& pool) {
        m_thing.hasPool = true;
        m_all.add(part.at, std::max(pool.radii.x, pool.radii.y));
    }

    void add(const Part& part, const Thing* child) {
        m_isRound = false;
        m_all.add(part.at, child->reach);
        m_bounds.add(child->bounds, part.at, part.angle);
        if (child->footing != Footing::Air) m_room.add(child->room, part.at, part.angle);
        m_thing.highest = std::max(m_thing.highest, part.fromHeight + child->highest);
    }

    void finish() const {
        m_thing.bounds = m_bounds.outline(m_isRound);
        m_thing.room = m_room.outline(m_isRound);
        m_thing.reach = m_all.outline(false).reach();
    }

private:
    Thing& m_thing;
    Extent m_all;
    Extent m_bounds;
    Extent m_room;
    bool m_isRound = true;
};

} // namespace

void measure(Thing& thing) {
    Measurer measurer(thing);
    thing.lowest = thing.highest = thing.parts.front().fromHeight;
    for (const Part& part : thing.parts) {
        thing.lowest = std::min({thing.lowest, part.fromHeight, part.toHeight});
        thing.highest = std::max({thing.highest, part.fromHeight, part.toHeight});
        std::visit([&](const auto& shape) { measurer.add(part, shape); }, part.shape);
    }
    measurer.finish();
}

} // namespace pothole::view
