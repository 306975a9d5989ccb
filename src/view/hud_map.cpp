#include "hud.hpp"

namespace pothole::view {
namespace {

using namespace gfx;

constexpr std::size_t mapSegments = 120;

/// Fits a circuit into a rectangle, with its start line facing up.
class MapProjection {
public:
    MapProjection(const RoadShape& shape, double lapLength, const Rect& area) : m_shape(shape) {
        Vec2 least;
        Vec2 most;
        for (std::size_t i = 0; i < mapSegments; ++i) {
            const Vec2 point = groundAt(lapLength * static_cast<double>(i) / mapSegments);
            outline[i] = point;
            least = {std::min(least.x, point.x), std::min(least.y, point.y)};
            most = {std::max(most.x, point.x), std::max(most.y, point.y)};
        }
        m_scale = std::min(area.width / (most.x - least.x), area.height / (most.y - least.y));
        m_origin = area.middle() - mix(least, most, 0.5F) * m_scale;
        for (Vec2& point : outline) point = m_origin + point * m_scale;
    }

    Vec2 at(double metres) const { return m_origin + groundAt(metres) * m_scale; }

    std::array<Vec2, mapSegments> outline;

private:
    Vec2 groundAt(double metres) const { return m_shape.at(metres).middle - GroundPoint{}; }

    const RoadShape& m_shape;
    Vec2 m_origin;
    float m_scale = 1;
};

void drawOutline(Canvas& canvas, std::span<const Vec2> points, float width) {
    constexpr float mostSag = 0.5F;
    Vec2 from = points.front();
    for (std::size_t i = 1; i <= points.size(); ++i) {
        const Vec2 to = points[i % points.size()];
        const Vec2 along = (to - from) * (1 / std::max((to - from).length(), 0.01F));
        // A straight is one stroke.
        const Vec2 onward = points[(i + 1) % points.size()] - to;
        if (i < points.size() && std::abs(dot(onward, {-along.y, along.x})) < mostSag) continue;
        // A little too long, which closes the wedge at each joint.
        strokeLine(canvas, from, to + along * (width / 4), width, rgb(0xdfe4f0));
        from = to;
    }
}

/// A player's car, or in a replay the one that is followed.
bool standsOut(const HudContext& hud, std::size_t seat) {
    return hud.watchedSeat ? seat == hud.seat() : hud.state.playerIn(seat).has_value();
}

void drawDot(Canvas& canvas, Vec2 at, float radius, Color rim, Color color) {
    fillCircle(canvas, at, radius + 1.6F, rim);
    fillCircle(canvas, at, radius, color);
}

} // namespace

void drawCarDot(const HudContext& hud, std::size_t seat, Vec2 at, float radius) {
    const bool isPlayer = standsOut(hud, seat);
    drawDot(hud.canvas, at, isPlayer ? radius * 1.25F : radius, isPlayer ? colors::paper : colors::ink,
            hud.colorOf(seat));
}

void drawMap(const HudContext& hud, const Rect& area, const storage::Ghost* ghost) {
    Canvas& canvas = hud.canvas;
    const race::RaceState& state = hud.state;
    const float dot = std::clamp(area.height / 32, 4.F, 7.F);
    const MapProjection map(hud.camera.shape, toDouble(state.road.lapLength()), area.grown(-2.6F * dot));
    fillRounded(canvas, area, 2 * dot, colors::ink.faded(0.8F));
    drawOutline(canvas, map.outline, dot * 0.8F);
    strokeLine(canvas, map.at(0) - Vec2{1.6F * dot, 0}, map.at(0) + Vec2{1.6F * dot, 0}, dot * 0.7F,
               colors::gold);

    if (ghost)
        drawDot(canvas, map.at(toDouble(ghost->positionAt(state.tick).distance)), dot * 0.9F, colors::ink,
                colors::mist);
    // Players last, on top.
    for (const bool players : {false, true}) {
        for (std::size_t seat = state.cars.size(); seat-- > 0;) {
            if (standsOut(hud, seat) == players)
                drawCarDot(hud, seat, map.at(toDouble(state.cars[seat].distance)), dot);
        }
    }
}

} // namespace pothole::view
