#include "features/crossings.hpp"
#include "hud.hpp"
#include "pothole/race/items.hpp"
#include "pothole/race/sight.hpp"

namespace pothole::view {
namespace {

using namespace gfx;

/// Where the road leaves the part of the view that the panels leave free.
class Horizon {
public:
    Horizon(const HudContext& hud, const Rect& free)
        : m_camera(hud.camera), m_free(free), m_car(hud.pose().at.metres),
          m_ahead(lastFree(m_camera.farthest(), 0)), m_behind(lastFree(m_camera.nearest(), 0)) {}

    /// Metres of road in view, from the car.
    float ahead() const { return real(m_ahead - m_car); }
    float behind() const { return real(m_car - m_behind); }

    /// Until a little shows of a thing whose near end is this far ahead.
    bool hides(float metres) const { return metres > ahead() - 2; }

    /// As near as a flag can stand to where a lane leaves the view, ahead or behind.
    Vec2 flagPlace(bool isAhead, float lane, float inset) const {
        constexpr double slant =
            30; // Where the road leaves at an angle, one side of it stays in view longer.
        const Vec2 at =
            m_camera.toStage({lastFree(isAhead ? m_ahead + slant : m_behind - slant, lane), lane});
        return {std::clamp(at.x, m_free.x + 34, m_free.right() - 34),
                std::clamp(at.y, m_free.y + inset, m_free.bottom() - inset)};
    }

    /// The way that the road leads out of view there, one unit long.
    Vec2 outward(bool isAhead) const {
        return Vec2{0, isAhead ? -1.F : 1.F}.rotated(m_camera.facingAt(isAhead ? m_ahead : m_behind));
    }

private:
    /// Along a lane from the car, and no further than `end`.
    double lastFree(double end, float lane) const {
        constexpr int steps = 256;
        const auto isFree = [&](int step) {
            return m_free.grown(1).contains(
                m_camera.toStage({std::lerp(m_car, end, static_cast<double>(step) / steps), lane}));
        };
        int step = 0;
        for (const int stride : {16, 1}) {
            while (step + stride <= steps && isFree(step + stride)) step += stride;
        }
        return std::lerp(m_car, end, static_cast<double>(step) / steps);
    }

    const Camera& m_camera;
    Rect m_free;
    double m_car;
    double m_ahead;
    double m_behind;
};

void drawFlagPointer(const HudContext& hud, Vec2 at, Vec2 way, Color color, float size) {
    const Sprite& triangle = hud.sprite("triangle");
    hud.canvas.sprite(triangle, at, {color, size / triangle.source.width, std::atan2(way.y, way.x)});
}

/// Beside a flag, towards the left of the road for -1 and its right for 1.
void drawSidePointer(const HudContext& hud, const Horizon& horizon, Vec2 flag, int side, float away) {
    const Vec2 way = horizon.outward(true).rotated(real(side) * pi / 2);
    drawFlagPointer(hud, flag + way * away, way, colors::gold, 16);
}

float nearnessOf(const HudContext& hud, const Horizon& horizon, float ahead) {
    const float flagged = toFloat(hud.rules.tuning.sight.flagged);
    return ramp(ahead, flagged, std::min(horizon.ahead(), flagged - 1));
}

void flagDanger(const HudContext& hud, const Horizon& horizon, const race::Sighting& thing) {
    const float ahead = toFloat(thing.ahead);
    if (!horizon.hides(ahead - toFloat(thing.extent.length))) return;
    if (abs(thing.lane) >= hud.state.road.surfaceAt(hud.car().distance + thing.ahead).edge + 1) return;
    const Vec2 at = horizon.flagPlace(true, toFloat(thing.lane), 20);
    const float nearness = nearnessOf(hud, horizon, ahead);
    const float size = mix(0.62F, 0.95F, nearness);
    const Canvas::Scope scope(hud.canvas);
    hud.canvas.fade(mix(0.7F, 1, nearness));
    hud.canvas.sprite(hud.sprite("warning"), at, {colors::ink, size * 1.3F});
    hud.canvas.sprite(hud.sprite("warning"), at + Vec2{0, 1}, {rgb(0xff6a3d), size});
    if (thing.headingFor != thing.lane)
        drawSidePointer(hud, horizon, at, sign(thing.headingFor - thing.lane), 25);
}

/// Its sign moves over the road as it does, and glows red if it will be on the road when the car gets there.
void flagCrossing(const HudContext& hud, const Horizon& horizon, const race::PlacedItem& placed) {
    const race::Tuning& tuning = hud.rules.tuning;
    const race::Item& item = placed.item;
    const race::Extent extent = extentOf(item, tuning);
    const base::Fixed ahead = placed.distance - hud.car().distance;
    if (!horizon.hides(toFloat(ahead - extent.length))) return;

    const base::Fixed edge = hud.state.road.surfaceAt(placed.distance).edge;
    const base::Fixed pace = race::metresPerTick(std::max(hud.car().speed, base::Fixed(30)));
    const base::Fixed onArrival = laneAfter(item, hud.state.tick + wholeTimes(ahead, pace), tuning);
    const base::Fixed lane = std::clamp(laneAfter(item, hud.state.tick, tuning), -edge, edge);
    const Vec2 at = horizon.flagPlace(true, toFloat(lane), 33);
    const float size = mix(0.72F, 0.88F, nearnessOf(hud, horizon, toFloat(ahead)));
    fillCircle(hud.canvas, at, 36 * size, abs(onArrival) < edge + extent.width ? colors::red : colors::ink);
    hud.canvas.sprite(crossingSign(hud.shell.atlas(), item.kind), at, {.scale = size});
    drawSidePointer(hud, horizon, at, sign(crossingSpeedOf(item, tuning)), 36 * size + 8);
}

void flagRival(const HudContext& hud, const Horizon& horizon, std::size_t seat, bool withFigureBehind) {
    const race::Car& rival = hud.state.cars[seat];
    const float ahead = toFloat(rival.distance - hud.car().distance);
    if (!hud.state.isRacing(rival) || std::abs(ahead) > toFloat(hud.rules.tuning.sight.flagged)) return;
    const bool isAhead = horizon.hides(ahead - toFloat(hud.rules.tuning.car.length));
    if (!isAhead && -ahead <= horizon.behind() + 1) return;

    const float lane = toFloat(rival.side.lane);
    const Vec2 way = horizon.outward(isAhead);
    if (!isAhead && !withFigureBehind) {
        const Vec2 at = horizon.flagPlace(false, lane, 0);
        drawFlagPointer(hud, at, way, colors::paper, 32);
        drawFlagPointer(hud, at, way, seatColor(seat), 24);
        return;
    }
    const Vec2 at = horizon.flagPlace(isAhead, lane, isAhead ? 26 : 22);
    const Vec2 toRim = way * (1 / std::max(std::abs(way.x) / 35, std::abs(way.y) / 14));
    drawFlagPointer(hud, at + toRim, way, seatColor(seat), 18);
    fillRounded(hud.canvas, Rect::around(at, 62, 22), 10, seatColor(seat));
    drawText(hud.canvas, fmt::format("{:.0f} m", std::abs(ahead)), at, {17, colors::white, Align::Middle});
}

/// In the pack a rival is no danger, and only one that is about to come alongside is worth a mark.
void markChaser(const HudContext& hud, const Horizon& horizon, std::size_t seat) {
    constexpr float reach = 36;
    constexpr float underPanels = 40;
    const race::Car& rival = hud.state.cars[seat];
    const float behind = -toFloat(hud.state.gapBetween(hud.car(), rival));
    const RoadPoint& place = hud.presenter.pose(seat).at;
    if (!hud.state.isRacing(rival) || behind < 0 || behind > reach || hud.camera.shows(place, -underPanels))
        return;
    const Canvas::Scope scope(hud.canvas);
    hud.canvas.fade(ramp(behind, reach, reach - 10));
    const Vec2 at = horizon.flagPlace(false, place.lane, 8);
    drawFlagPointer(hud, at, horizon.outward(false), colors::ink, 24);
    drawFlagPointer(hud, at, horizon.outward(false), hud.colorOf(seat), 16);
}

} // namespace

void drawWarnings(const HudContext& hud, const Rect& free) {
    const race::RaceState& state = hud.state;
    if (state.isOver() || !state.isRacing(hud.car())) return;
    const race::Tuning& tuning = hud.rules.tuning;
    const Horizon horizon(hud, free);
    for (const race::Sighting& thing : lookAround(state, tuning, hud.seat())) {
        if (thing.kind && thing.costsHp && !isCrossing(*thing.kind)) flagDanger(hud, horizon, thing);
    }
    const base::Fixed here = hud.car().distance;
    state.forEachFixedItem(here, here + std::max(tuning.sight.flagged, tuning.sight.corners),
                           [&](const race::PlacedItem& placed) {
                               if (isCrossing(placed.item.kind)) flagCrossing(hud, horizon, placed);
                           });
    // Above a bar there is no room for a figure.
    const bool withFigureBehind = free.bottom() >= hud.camera.viewport.bottom();
    for (std::size_t seat = 0; seat < state.cars.size(); ++seat) {
        if (seat == hud.seat()) continue;
        if (hud.isPack()) {
            markChaser(hud, horizon, seat);
        } else {
            flagRival(hud, horizon, seat, withFigureBehind);
        }
    }
}

} // namespace pothole::view
