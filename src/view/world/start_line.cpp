#include "start_line.hpp"

#include "pothole/race/setup.hpp"

namespace pothole::view {
namespace {

using namespace gfx;

/// Visits the start of each lap in view. Cars stand just behind the first.
template <class Visit>
void forEachLapLine(const DrawContext& view, Visit visit) {
    constexpr double noseRoom = 7.5;
    const race::Road& road = view.state.road;
    const auto visitLap = [&](int lap) {
        const double metres = toDouble(road.lapStart(lap)) + noseRoom;
        if (view.camera.shows({metres}, 500)) visit(lap, metres);
    };
    if (road.isCircuit()) {
        visitLap(road.lapIndexAt(toFixed(view.camera.metres) + road.lapLength() / 2));
        return;
    }
    const int last = road.lapIndexAt(toFixed(view.camera.farthest() + 10));
    for (int lap = road.lapIndexAt(toFixed(view.camera.nearest() - 30)); lap <= last; ++lap) {
        if (view.state.isEndless() || lap <= view.state.laps) visitLap(lap);
    }
}

void drawGrid(const DrawContext& view) {
    for (std::size_t seat = 0; seat < view.state.cars.size(); ++seat) {
        const race::GridPlace place =
            race::gridPlaceOf(view.state.road, view.rules.tuning, seat, view.state.cars.size());
        const RoadPoint at{toDouble(place.distance), toFloat(place.lane)};
        view.canvas.sprite(view.art.atlas["grid_box"], view.camera.toWorld(at.moved({0, 8})),
                           {view.roadUserLight().faded(0.7F), 1, view.camera.facingAt(at.metres)});
    }
}

void drawCrowd(const DrawContext& view, double metres) {
    constexpr float offset = 88;
    for (std::size_t i = 0; i < 8; ++i) {
        const float side = i % 2 == 0 ? -1 : 1;
        const double place = metres + 9.5 * static_cast<double>(i - i % 2) / 2 - 14;
        const Station station = view.camera.shape.at(place);
        if (view.camera.shape.locate(station.across(side * (station.edge + offset))).clearance < offset - 6)
            continue;
        const float cheer = 1.5F * view.wave(2.5, static_cast<double>(i) / 3);
        view.canvas.sprite(view.art.crowds[i % view.art.crowds.size()],
                           view.camera.toWorld(station.across(side * (station.edge + offset + cheer))),
                           {view.roadUserLight(), 1, view.camera.facingAt(place), {side, 1}});
    }
}

} // namespace

float crowdReachAt(const race::Road& road, double metres) {
    const base::Fixed place = toFixed(metres + 12);
    return place > 0 && place - road.lapStart(road.lapIndexAt(place)) < 40 ? 114 : 0;
}

void drawStartLines(const DrawContext& view) {
    forEachLapLine(view, [&](int /*lap*/, double metres) {
        // Each half is as much of the picture as the road is wide.
        const Sprite& line = view.art.atlas["finish_line"];
        const float edge = view.camera.shape.at(metres).edge;
        for (const bool left : {true, false}) {
            const Sprite half{
                line.page,
                {left ? line.source.right() - edge : line.source.x, line.source.y, edge, line.source.height},
                {left ? edge : 0, line.anchor.y}};
            view.canvas.sprite(half, view.camera.toWorld(RoadPoint{metres}),
                               {view.roadUserLight(), 1, view.camera.facingAt(metres)});
        }
    });
    if (view.state.road.isCircuit() || view.state.cars.size() > 2) drawGrid(view);
}

void drawGantries(const DrawContext& view, int lightsOn) {
    forEachLapLine(view, [&](int lap, double line) {
        drawCrowd(view, line);
        const double metres = line + 6;
        const Vec2 at = view.camera.toWorld(RoadPoint{metres});
        const float facing = view.camera.facingAt(metres);
        const float span = (view.camera.shape.at(metres).edge + 52) / 220;
        // See-through, because nothing may hide the road.
        view.canvas.sprite(view.art.atlas["gantry"], at,
                           {view.roadUserLight().faded(lap == 0 ? 1 : 0.8F), 1, facing, {span, 1}});
        if (lap > 0) return;
        constexpr int lamps = 5;
        for (int lamp = 0; lamp < lamps; ++lamp) {
            const Vec2 place = at + Vec2{(real(lamp - lamps / 2) * 21.5F - 1) * span, -4}.rotated(facing);
            const Color color = lightsOn > lamps ? colors::green : colors::red;
            view.canvas.sprite(view.art.atlas["disc_small"], place,
                               {lamp < lightsOn ? color : colors::slate, 0.7F * std::min(span, 1.F)});
            if (lamp < lightsOn)
                view.canvas.sprite(view.art.atlas["glow"], place, {color.glowing(0.6F), 0.7F});
        }
    });
}

} // namespace pothole::view
