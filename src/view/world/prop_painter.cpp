#include "prop_painter.hpp"

#include "pothole/gfx/wash.hpp"

namespace pothole::view {
namespace {

using namespace gfx;

constexpr float shadowPerHeight = 0.24F;

template <class Element>
const Element& variantOf(const std::vector<Element>& list, std::uint64_t seed) {
    return list[seed % list.size()];
}

/// Whether the wall between two corners of a base and of a top is turned to the eye.
bool facesEye(Vec2 baseLeft, Vec2 baseRight, Vec2 topLeft, Vec2 topRight) {
    const Vec2 along = baseRight - baseLeft + topRight - topLeft;
    const Vec2 up = topLeft - baseLeft + topRight - baseRight;
    return along.x * up.y - along.y * up.x < 0;
}

/// How far through its cycle something is, from 0 to 1.
float shareOfCycle(double time, float seconds, float phase) {
    const double cycles = time / static_cast<double>(seconds) + static_cast<double>(phase);
    return real(cycles - std::floor(cycles));
}

} // namespace

PropPainter::PropPainter(const DrawContext& view, const Prop& prop)
    : m_view(&view), m_prop(&prop), m_at(view.camera.toWorld(prop.at)),
      m_angle(prop.angle - real(view.camera.heading)), m_axis(Vec2{prop.scale, 0}.rotated(m_angle)) {
    for (const Prop::Limit& limit : prop.limits) {
        const float lean = (dot(m_at - view.eye, view.camera.turned(limit.towardsRoad)) + limit.ownReach) *
                           prop.top() / eyeHeight;
        if (lean > limit.gap) m_squash = std::min(m_squash, limit.gap / lean);
    }
}

bool PropPainter::reaches(Storey storey) const {
    return storeyAt(m_prop->heightOf(m_prop->thing->lowest)) == storey || storeyAt(m_prop->top()) == storey;
}

Vec2 PropPainter::toWorld(Vec2 own) const {
    return m_at + m_axis * own.x + Vec2{-m_axis.y, m_axis.x} * own.y;
}

bool PropPainter::has(const Part& part) const {
    if (part.isExtra && m_view->isLean()) return false;
    return part.chance == 1 ||
           Noise(m_prop->seed, &part - m_prop->thing->parts.data(), 3).chance(part.chance);
}

template <class Shape, class Visit>
void PropPainter::forEachPart(Visit visit) const {
    for (const Part& part : m_prop->thing->parts) {
        if (const auto* shape = std::get_if<Shape>(&part.shape); shape && has(part)) visit(part, *shape);
    }
}

Color PropPainter::colorOf(const Part& part) const {
    return variantOf(part.tints, m_prop->seed) * m_view->lightOn(part.light);
}

/// In the world, before parallax. `share` is 0 at the solid's base and 1 at its top.
PropPainter::Ring PropPainter::ringAt(const Part& part, const Solid& solid, float share) const {
    const Vec2 size =
        mix(solid.halfSize, {solid.halfSize.x * solid.top.x, solid.halfSize.y * solid.top.y}, share);
    Noise noise(m_prop->seed, 4);
    Ring ring;
    for (std::size_t i = 0; i < solid.ring.size(); ++i) {
        const float kept = solid.rough > 0 ? 1 - solid.rough * noise.unit() : 1;
        const Vec2 corner =
            Vec2{solid.ring[i].x * size.x, solid.ring[i].y * size.y} * kept + solid.lean * share;
        ring[i] = toWorld(part.at + (part.angle == 0 ? corner : corner.rotated(part.angle)));
    }
    return ring;
}

void PropPainter::drawPart(const Part& part, const Decal& decal, Storey storey) const {
    if (storeyAt(m_prop->heightOf(part.fromHeight)) != storey) return;
    const float phase = decal.phase.value_or(Noise(m_prop->seed, 5).unit());
    const auto cycleOf = [&](float seconds) { return shareOfCycle(m_view->time, seconds, phase); };
    const auto swingOf = [&](float seconds) { return seconds > 0 ? std::sin(2 * pi * cycleOf(seconds)) : 0; };

    Vec2 at = part.at + decal.drift.reach * swingOf(decal.drift.seconds);
    Color color = colorOf(part);
    if (decal.travel.seconds > 0) {
        const float way = cycleOf(decal.travel.seconds);
        at += decal.travel.reach * way;
        color = color.faded(ramp(std::min(way, 1 - way), 0, 0.15F));
    }
    if (decal.blinkSeconds > 0 && m_view->options.flashes)
        color = color.faded(0.65F + 0.35F * swingOf(decal.blinkSeconds));
    float angle = m_angle + part.angle + decal.sway.reach.x * swingOf(decal.sway.seconds);
    if (decal.spin != 0) angle += 2 * pi * cycleOf(1 / decal.spin);

    const float height = shownHeight(m_prop->heightOf(part.fromHeight));
    m_view->canvas.sprite(variantOf(decal.sprites, m_prop->seed), m_view->raised(toWorld(at), height),
                          {decal.glows ? color.glowing() : color,
                           decal.zoom * m_prop->scale * (1 + height / eyeHeight), angle});
}

void PropPainter::drawRoof(const Part& part, const Solid& solid, const Ring& top) const {
    const Color color = colorOf(part);
    const auto corner = [&](std::size_t index) {
        return Corner{top[index], {0.5F + solid.ring[index].x / 2, 0.5F + solid.ring[index].y / 2}, color};
    };
    const Sprite& roof = variantOf(solid.roof, m_prop->seed);
    if (solid.rough == 0) {
        for (std::size_t i = 1; i + 1 < solid.ring.size(); ++i)
            m_view->canvas.triangle(roof, {corner(0), corner(i), corner(i + 1)});
        return;
    }
    // An uneven top may have dents, which only a fan from its middle follows.
    Corner middle{{}, {0.5F, 0.5F}, color};
    for (std::size_t i = 0; i < solid.ring.size(); ++i) middle.at += top[i] * (1 / real(solid.ring.size()));
    for (std::size_t i = 0; i < solid.ring.size(); ++i)
        m_view->canvas.triangle(roof, {middle, corner(i), corner((i + 1) % solid.ring.size())});
}

void PropPainter::drawPart(const Part& part, const Solid& solid, Storey storey) const {
    const Vec2 heights{m_prop->heightOf(part.fromHeight), m_prop->heightOf(part.toHeight)};
    if (storeyAt(heights.x) != storey && storeyAt(heights.y) != storey) return;
    const float atRoad = ramp(roadLevel, heights.x, heights.y + 0.01F);
    const Vec2 shares{storeyAt(heights.x) == storey ? 0 : atRoad, storeyAt(heights.y) == storey ? 1 : atRoad};
    const Ring onGround = ringAt(part, solid, shares.x);
    Ring base = onGround;
    Ring top = ringAt(part, solid, shares.y);
    const std::size_t sides = solid.ring.size();
    for (std::size_t i = 0; i < sides; ++i) {
        base[i] = m_view->raised(base[i], shownHeight(mix(heights.x, heights.y, shares.x)));
        top[i] = m_view->raised(top[i], shownHeight(mix(heights.x, heights.y, shares.y)));
    }

    const Color color = colorOf(part);
    const Vec2 sun = m_view->camera.turned(sunward);
    for (std::size_t left = 0; left < sides; ++left) {
        const std::size_t right = (left + 1) % sides;
        if (!facesEye(base[left], base[right], top[left], top[right])) continue;
        const Vec2 along = onGround[right] - onGround[left];
        const float sunniness = dot({-along.y, along.x}, sun) / std::max(along.length(), 0.01F);
        const Color lit = color.shaded(1 - (0.2F - 0.2F * sunniness) * (1 - part.light / 2));
        // A wall that narrows shows less of its picture at the top, which keeps the picture straight.
        const float ofBox = left % 2 == 0 ? solid.top.x : solid.top.y;
        const float narrowing = sides == 4 ? ofBox : (solid.top.x + solid.top.y) / 2;
        const auto corner = [&](Vec2 at, float side, float share) {
            return Corner{at, {0.5F + side * mix(1, std::min(narrowing, 1.F), share) / 2, 1 - share}, lit};
        };
        m_view->canvas.quad(variantOf(variantOf(solid.walls, left), m_prop->seed + (sides == 4 ? 0 : left)),
                            {corner(top[left], -1, shares.y), corner(top[right], 1, shares.y),
                             corner(base[left], -1, shares.x), corner(base[right], 1, shares.x)});
    }
    if (!solid.roof.empty() && shares.y == 1) drawRoof(part, solid, top);
}

void PropPainter::drawPart(const Part& part, const Cable& cable, Storey storey) const {
    if (storeyAt(m_prop->heightOf(std::min(part.fromHeight, part.toHeight))) != storey) return;
    const Vec2 from = m_view->raised(toWorld(part.at), shownHeight(m_prop->heightOf(part.fromHeight)));
    const Vec2 to = m_view->raised(toWorld(cable.to), shownHeight(m_prop->heightOf(part.toHeight)));
    const Sprite& sprite = variantOf(cable.sprites, m_prop->seed);
    const Vec2 half =
        Vec2{from.y - to.y, to.x - from.x} * (sprite.source.height / 2 / std::max((to - from).length(), 1.F));
    const Color color = colorOf(part);
    m_view->canvas.quad(sprite, {{{from - half, {0, 0}, color},
                                  {to - half, {1, 0}, color},
                                  {from + half, {0, 1}, color},
                                  {to + half, {1, 1}, color}}});
}

void PropPainter::draw(Storey storey) const {
    for (const Part& part : m_prop->thing->parts) {
        if (!has(part)) continue;
        std::visit(
            [&](const auto& shape) {
                if constexpr (requires { drawPart(part, shape, storey); }) drawPart(part, shape, storey);
            },
            part.shape);
    }
}

void PropPainter::drawPools() const {
    forEachPart<Pool>([&](const Part& part, const Pool& pool) {
        const float height = shownHeight(m_prop->heightOf(part.fromHeight));
        fillGlow(m_view->canvas, m_view->raised(toWorld(part.at), height), pool.radii * m_prop->scale,
                 variantOf(part.tints, m_prop->seed).glowing(), m_angle + part.angle);
    });
}

// The walls that are turned from the sun, flattened onto the ground. The solid stands on the rest of its
// shadow.
void PropPainter::drawShadow() const {
    const Color shade = *m_prop->scenery->shadow;
    const Vec2 fall = m_view->camera.turned(sunward) * (-shadowPerHeight * m_prop->rise);
    forEachPart<Solid>([&](const Part& part, const Solid& solid) {
        const Ring base = ringAt(part, solid, 0);
        const Ring top = ringAt(part, solid, 1);
        for (std::size_t left = 0; left < solid.ring.size(); ++left) {
            const std::size_t right = (left + 1) % solid.ring.size();
            const auto corner = [&](Vec2 at, float height) {
                return Corner{
                    m_view->raised(at + fall * std::max(height, 0.F), shownHeight(m_prop->base)), {}, shade};
            };
            const std::array corners{corner(base[left], part.fromHeight),
                                     corner(base[right], part.fromHeight), corner(top[left], part.toHeight),
                                     corner(top[right], part.toHeight)};
            if (!facesEye(corners[0].at, corners[1].at, corners[2].at, corners[3].at))
                m_view->canvas.quad(untextured(), corners);
        }
    });
}

} // namespace pothole::view
