#include "hud.hpp"
#include "pothole/race/items.hpp"
#include "split_screen.hpp"

namespace pothole::view {
namespace {

using namespace gfx;

/// For so long after the green light, a player's own car bears their name.
constexpr float markedTicks = 150;

/// Negative where they overlap.
float spaceBetween(const Rect& one, const Rect& other) {
    const Rect shared = one.overlap(other);
    return -std::min(shared.width, shared.height);
}

/// The upright box on the stage round something that lies along the road, turned by `yaw`.
Rect boxOnStage(const Camera& camera, RoadPoint at, race::Extent extent, float yaw = 0) {
    const float angle = camera.facingAt(at.metres) + yaw;
    const float along = std::abs(std::cos(angle));
    const float across = std::abs(std::sin(angle));
    const float length = 2 * toFloat(extent.length) * pixelsPerMetre * camera.zoom;
    const float width = 2 * toFloat(extent.width) * pixelsPerLane * camera.zoom;
    return Rect::around(camera.toStage(at), width * along + length * across, length * along + width * across);
}

Rect carBox(const HudContext& hud, std::size_t seat) {
    const CarPose& pose = hud.presenter.pose(seat);
    return boxOnStage(hud.camera, pose.at, hud.rules.tuning.car, pose.yaw);
}

void addRoadUsers(const HudContext& hud, std::vector<Rect>& taken) {
    const race::Tuning& tuning = hud.rules.tuning;
    const auto add = [&](base::Fixed distance, base::Fixed lane, race::Extent extent) {
        taken.push_back(boxOnStage(hud.camera, {toDouble(distance), toFloat(lane)}, extent));
    };
    const base::Fixed here = hud.car().distance;
    hud.state.forEachFixedItem(here, here + tuning.sight.flagged, [&](const race::PlacedItem& placed) {
        add(placed.distance, laneAfter(placed.item, hud.state.tick, tuning), extentOf(placed.item, tuning));
    });
    for (const race::Vehicle& vehicle : hud.state.traffic) {
        if (abs(hud.state.road.gap(here, vehicle.distance)) < tuning.sight.flagged)
            add(vehicle.distance, vehicle.lane, tuning.traffic.extents[vehicle.kind]);
    }
}

struct NameTag {
    std::string words;
    float size;
    Rect area;
    bool isPlayers;
};

NameTag tagOf(const HudContext& hud, std::size_t seat, const Rect& car) {
    const auto player = hud.state.playerIn(seat);
    std::string words = hud.driverNames[seat];
    if (player && hud.state.playerCount() > 1) words = hud.shell.text("player.short", *player + 1);
    const float size = seat == hud.seat() && !isQuartered(hud.state) ? 20 : 14;
    const float height = size + 3;
    const float width = textWidth(hud.canvas, words, size) + 14;
    return {words, size, Rect::around({car.middle().x, car.y - 6 - height / 2}, width, height),
            player.has_value()};
}

/// Points down at a car, from `base`.
void drawPin(Canvas& canvas, Vec2 base, float size, Color color) {
    fillPolygon(canvas, std::array{base - Vec2{size, 0}, base + Vec2{size, 0}, base + Vec2{0, size}}, color);
}

void drawNameTag(const HudContext& hud, const NameTag& tag, Color color, float opacity) {
    const Canvas::Scope scope(hud.canvas);
    hud.canvas.fade(opacity);
    fillSlanted(hud.canvas, tag.area, tag.isPlayers ? color : colors::ink.faded(0.55F));
    if (tag.isPlayers) drawPin(hud.canvas, {tag.area.middle().x, tag.area.bottom() - 1}, 6, color);
    drawText(hud.canvas, tag.words, tag.area.middle(), {tag.size, colors::white, Align::Middle});
}

/// Its name at the start, and from then on a pin by which to find it in a crowd. Returns its place.
Rect markOwnCar(const HudContext& hud, const Rect& car) {
    const Color color = hud.colorOf(hud.seat());
    if (const float opacity = ramp(real(hud.state.tick), markedTicks, markedTicks - 40); opacity > 0) {
        const NameTag tag = tagOf(hud, hud.seat(), car);
        drawNameTag(hud, tag, color, opacity);
        return tag.area;
    }
    const float size = isQuartered(hud.state) ? 5 : 7;
    const Vec2 base{car.middle().x, car.y - size - 4};
    drawPin(hud.canvas, base - Vec2{0, 1.5F}, size + 3.6F, colors::paper);
    drawPin(hud.canvas, base, size, color);
    return Rect::around(base, 2 * size, size);
}

} // namespace

void drawNameTags(const HudContext& hud, const Rect& free, std::vector<Rect> taken) {
    const race::RaceState& state = hud.state;
    if (state.isOver()) return;
    std::erase_if(taken, [](const Rect& area) { return area.isEmpty(); });
    std::vector<Rect> cars(state.cars.size());
    for (std::size_t seat = 0; seat < cars.size(); ++seat) cars[seat] = carBox(hud, seat);
    taken.push_back(markOwnCar(hud, cars[hud.seat()]));
    addRoadUsers(hud, taken);
    taken.insert(taken.end(), cars.begin(), cars.end());

    for (std::size_t seat = 0; seat < state.cars.size(); ++seat) {
        // In a quarter a rival's name would be larger than its car.
        const bool isNamed = state.playerIn(seat) || !isQuartered(state);
        if (seat == hud.seat() || !isNamed || !state.isRacing(state.cars[seat])) continue;
        const NameTag tag = tagOf(hud, seat, cars[seat]);
        const Rect& area = tag.area;
        float space = std::min(
            {area.x - free.x, free.right() - area.right(), area.y - free.y, free.bottom() - area.bottom()});
        for (const Rect& other : taken) {
            if (other != cars[seat]) space = std::min(space, spaceBetween(area, other));
        }
        // It fades as something comes near, and so never blinks.
        if (space <= 0) continue;
        drawNameTag(hud, tag, hud.colorOf(seat), ramp(space, 0, 14 * hud.camera.zoom));
        taken.push_back(area);
    }
}

} // namespace pothole::view
