#include "hud.hpp"
#include "people.hpp"
#include "pothole/race/items.hpp"
#include "split_screen.hpp"

namespace pothole::view {
namespace {

using namespace gfx;

/// For so long after the green light, a player's own car bears their name.
constexpr int markedTicks = 150;
constexpr std::size_t mostRivalsNamed = 3;

bool touchesAny(const Rect& area, const std::vector<Rect>& others) {
    return std::ranges::any_of(others, [&](const Rect& other) { return !area.overlap(other).isEmpty(); });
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
    bool isPersons;
    bool isAbove = true;
};

NameTag tagOf(const HudContext& hud, std::size_t seat, const Rect& car) {
    const auto player = hud.state.playerIn(seat);
    std::string words = hud.driverNames[seat];
    if (player && hud.state.playerCount() > 1) {
        const bool hasOwnName = std::holds_alternative<race::Person>(hud.state.drivers[seat]) &&
                                words != hud.shell.text("player.numbered", *player + 1);
        if (!hasOwnName) words = hud.shell.text("player.short", *player + 1);
    }
    const float size = seat == hud.seat() && !isQuartered(hud.state) ? 20 : 14;
    const float height = size + 3;
    const float width = textWidth(hud.canvas, words, size) + 14;
    return {words, size, Rect::around({car.middle().x, car.y - 6 - height / 2}, width, height),
            hasPersonIn(hud.state, seat)};
}

/// Where a tag may stand, the best place first. A person's is worth moving to the side of the car.
std::vector<NameTag> placesOf(const NameTag& tag, const Rect& car) {
    std::vector<NameTag> places{tag};
    if (!tag.isPersons) return places;
    const Vec2 aside{(car.width + tag.area.width) / 2 + 4, 0};
    for (const Vec2 middle : {car.middle() + aside, car.middle() - aside})
        places.push_back(
            {tag.words, tag.size, Rect::around(middle, tag.area.width, tag.area.height), true, false});
    return places;
}

/// Points down at a car, from `base`.
void drawPin(Canvas& canvas, Vec2 base, float size, Color color) {
    fillPolygon(canvas, std::array{base - Vec2{size, 0}, base + Vec2{size, 0}, base + Vec2{0, size}}, color);
}

void drawNameTag(const HudContext& hud, const NameTag& tag, Color color) {
    fillSlanted(hud.canvas, tag.area, tag.isPersons ? color : colors::ink.faded(0.75F));
    if (tag.isPersons && tag.isAbove)
        drawPin(hud.canvas, {tag.area.middle().x, tag.area.bottom() - 1}, 6, color);
    drawText(hud.canvas, tag.words, tag.area.middle(), {tag.size, colors::white, Align::Middle});
}

/// In the player's colour, and over all smoke and sparks, by which to find the car in a crowd.
void ringOwnCar(const HudContext& hud) {
    const CarPose& pose = hud.pose();
    const float scale = hud.camera.zoom * (1 + 0.6F * pose.height);
    const float angle = hud.camera.facingAt(pose.at.metres) + pose.yaw;
    const float radius = 33 * scale;
    const Vec2 middle = hud.carOnStage();
    const Vec2 toNose = Vec2{0, -21 * scale}.rotated(angle);
    const Vec2 toSide = Vec2{radius, 0}.rotated(angle);
    for (const auto& [width, color] :
         {std::pair(6.F, colors::white), std::pair(4.F, hud.colorOf(hud.seat()))}) {
        for (const float way : {-1.F, 1.F}) {
            const float from = angle - way * pi / 2;
            strokeArc(hud.canvas, middle + toNose * way, radius, width, from, from + pi, color);
            strokeLine(hud.canvas, middle + toSide * way - toNose, middle + toSide * way + toNose, width,
                       color);
        }
    }
}

/// The other people, and then the nearest rivals.
std::vector<std::size_t> seatsToName(const HudContext& hud) {
    const race::RaceState& state = hud.state;
    std::vector<std::size_t> seats;
    std::vector<std::size_t> rivals;
    for (std::size_t seat = 0; seat < state.cars.size(); ++seat) {
        if (seat != hud.seat() && state.isRacing(state.cars[seat]))
            (hasPersonIn(state, seat) ? seats : rivals).push_back(seat);
    }
    // In a quarter a rival's name would be larger than its car.
    if (isQuartered(state)) return seats;
    std::ranges::sort(rivals, {}, [&](std::size_t seat) {
        return std::abs(toFloat(state.road.gap(hud.car().distance, state.cars[seat].distance)));
    });
    rivals.resize(std::min(rivals.size(), mostRivalsNamed));
    seats.insert(seats.end(), rivals.begin(), rivals.end());
    return seats;
}

} // namespace

void drawNameTags(const HudContext& hud, const Rect& free, std::vector<Rect> taken) {
    const race::RaceState& state = hud.state;
    if (state.isOver()) return;
    std::vector<Rect> onRoad(state.cars.size());
    for (std::size_t seat = 0; seat < onRoad.size(); ++seat) onRoad[seat] = carBox(hud, seat);
    addRoadUsers(hud, onRoad);

    const auto show = [&](const NameTag& tag, std::size_t seat) {
        drawNameTag(hud, tag, hud.colorOf(seat));
        taken.push_back(tag.area);
    };
    if (state.tick < markedTicks) show(tagOf(hud, hud.seat(), onRoad[hud.seat()].grown(6)), hud.seat());
    const auto isInView = [&](const Rect& area) {
        return free.contains(area.corner()) && free.contains({area.right(), area.bottom()});
    };
    const auto hasRoom = [&](const NameTag& tag) {
        return isInView(tag.area) && !touchesAny(tag.area, taken) && !touchesAny(tag.area, onRoad);
    };
    for (const std::size_t seat : seatsToName(hud)) {
        const NameTag tag = tagOf(hud, seat, onRoad[seat]);
        const Rect& area = tag.area;
        if (!isInView(area)) continue;
        const std::vector<NameTag> places = placesOf(tag, onRoad[seat]);
        if (const auto place = std::ranges::find_if(places, hasRoom); place != places.end()) {
            show(*place, seat);
        } else if (tag.isPersons && !touchesAny(area, taken)) {
            drawPin(hud.canvas, {area.middle().x, area.bottom() - 1}, 9, colors::white);
            drawPin(hud.canvas, {area.middle().x, area.bottom()}, 6.5F, hud.colorOf(seat));
        }
    }
    if (state.isRacing(hud.car())) ringOwnCar(hud);
}

} // namespace pothole::view
