#include "crossings.hpp"

#include "across.hpp"
#include "pothole/race/items.hpp"
#include "view/world/verge.hpp"

#include <fmt/format.h>

namespace pothole::view {
namespace {

using namespace gfx;

constexpr float trackLength = 230; ///< Of the animals' track, from the road's edge.
constexpr double signMetresBefore = 26;
constexpr int trainWarningSeconds = 4;

/// What is crossing, at the moment of the picture, in pixels.
struct Passage {
    float x;
    float way; ///< 1 to the right, or -1.
    float halfWidth;
    float turnsBackAt; ///< How far out it is when it starts over.
};

float wayOf(const race::Item& item) {
    return real(-signOf(item.from));
}

Passage passageOf(const DrawContext& view, const race::Item& item, double tick) {
    const race::Tuning& tuning = view.rules.tuning;
    const float speed = toFloat(crossingSpeedOf(item, tuning));
    const double whole = std::floor(tick);
    const float lane = toFloat(laneAfter(item, static_cast<int>(whole), tuning)) +
                       speed * real(tick - whole) / race::ticksPerSecond;
    return {lane * pixelsPerLane, wayOf(item), toFloat(extentOf(item, tuning).width) * pixelsPerLane,
            std::abs(speed) * toFloat(item.period) / 2 * pixelsPerLane};
}

/// Animals come and go beyond the barrier, and never by a jump.
Color animalLight(const DrawContext& view, const Across& line, const Passage& passage) {
    const float barrier = line.edge() + barrierOffset;
    const float gone = std::max(std::min(line.edge() + trackLength, passage.turnsBackAt), barrier + 1);
    return view.roadUserLight().faded(ramp(std::abs(passage.x), gone, std::max(gone - 60, barrier)));
}

void drawSigns(const DrawContext& view, const race::PlacedItem& placed) {
    const Across line(view, toDouble(placed.distance) - signMetresBefore);
    for (const float side : {-1.F, 1.F}) {
        view.canvas.sprite(crossingSign(view.art.atlas, placed.item.kind),
                           line.point(side * (line.edge() + barrierOffset + 22)),
                           {view.roadUserLight(), 1.15F, line.facing()});
    }
}

void drawSignals(const DrawContext& view, const Across& line, bool flashing) {
    constexpr float scale = 1.25F;
    const Atlas& atlas = view.art.atlas;
    const Color red = rgb(0xff3a24);
    for (const float side : {-1.F, 1.F}) {
        const Vec2 post{side * (line.edge() + barrierOffset + 16), 88};
        const auto shine = [&](std::string_view sprite, Color color, float size) {
            if (!flashing) return;
            for (const float lamp : {-1.F, 1.F}) {
                const float lit = view.options.flashes ? ramp(lamp * view.wave(1.5), -0.2F, 0.2F) : 1;
                view.canvas.sprite(atlas[sprite], line.point(post.x + 13 * scale * lamp, post.y + 10 * scale),
                                   {color.faded(lit), size});
            }
        };
        shine("glow", red, 2.4F);
        view.canvas.sprite(atlas["crossing_signal"], line.point(post.x, post.y),
                           {view.roadUserLight(), scale, line.facing()});
        shine("disc_small", red, 0.95F);
        shine("glow", colors::paper.glowing(), 0.4F);
    }
}

} // namespace

bool isTrainDue(const race::Item& train, int tick, const race::Tuning& tuning) {
    const base::Fixed speed = crossingSpeedOf(train, tuning);
    const base::Fixed lanesPast = laneAfter(train, tick, tuning) * sign(speed);
    return lanesPast > -abs(speed) * trainWarningSeconds &&
           lanesPast < extentOf(train, tuning).width + race::mostLanes / 2;
}

const Sprite& crossingSign(const Atlas& atlas, race::ItemKind kind) {
    return atlas[fmt::format("sign_{}", base::nameOf(kind))];
}

void drawAnimalPath(const DrawContext& view, const race::PlacedItem& placed) {
    const Across line(view, toDouble(placed.distance));
    for (const float side : {-1.F, 1.F}) {
        line.tile(view.art.atlas["animal_track"], side * line.edge(),
                  side * std::min(line.edge() + trackLength + 40, line.dryRoomOn(side)), view.light.ambient,
                  colors::none);
    }
    const float end = wayOf(placed.item) * line.edge();
    line.tile(view.art.atlas["animal_path"], -end, end, view.roadUserLight());
}

void drawRailway(const DrawContext& view, const race::PlacedItem& placed) {
    const Across line(view, toDouble(placed.distance));
    const float paved = line.edge() + shoulderWidth;
    for (const float side : {-1.F, 1.F})
        line.tile(view.art.atlas["railway"], side * paved, side * line.roomOn(side), view.light.ambient);
    line.tile(view.art.atlas["railway_paved"], -paved, paved, view.roadUserLight());
}

void drawDucks(const DrawContext& view, const race::PlacedItem& placed, const ItemMoment& moment) {
    constexpr std::array<Vec2, 7> file{
        {{0.78F, 0}, {0.38F, -10}, {0.26F, 10}, {-0.14F, -9}, {-0.26F, 11}, {-0.66F, -10}, {-0.76F, 9}}};
    drawSigns(view, placed);
    if (moment.wasHit) return; // They have taken wing.
    const Across line(view, toDouble(placed.distance));
    const Passage passage = passageOf(view, placed.item, moment.tick);
    const Color light = animalLight(view, line, passage);
    float stride = passage.x / 4;
    for (const Vec2 place : file) {
        stride += 2.3F;
        const float waddle = std::sin(stride);
        view.canvas.sprite(
            view.art.ducks[waddle > 0 ? 0 : 1],
            line.point(passage.x + place.x * passage.halfWidth * passage.way, place.y + waddle),
            {light, 1, line.facing() + 0.22F * waddle, {passage.way, 1}});
    }
}

void drawBuffalo(const DrawContext& view, const race::PlacedItem& placed, const ItemMoment& moment) {
    drawSigns(view, placed);
    const Across line(view, toDouble(placed.distance));
    const Passage passage = passageOf(view, placed.item, moment.tick);
    const float sway = std::sin(passage.x / 8);
    const Color light = animalLight(view, line, passage);
    // A dark hide would be lost on the asphalt.
    view.canvas.sprite(view.art.atlas["glow"], line.point(passage.x),
                       {rgb(0xffe2a0).glowing(0.45F * light.a), 1.9F});
    view.canvas.sprite(view.art.items[race::ItemKind::Buffalo][sway > 0 ? 0 : 1], line.point(passage.x),
                       {light, 1.1F, line.facing() + 0.04F * sway, {passage.way, 1}});
}

void drawTrain(const DrawContext& view, const race::PlacedItem& placed, const ItemMoment& moment) {
    const Across line(view, toDouble(placed.distance));
    const Passage passage = passageOf(view, placed.item, moment.tick);
    const float left = -line.roomOn(-1);
    const float right = line.roomOn(1);
    const Sprite& engine = view.art.emblem(race::ItemKind::Train);
    const long count = std::max(1L, std::lround(2 * passage.halfWidth / engine.source.width));
    const float length = passage.way * 2 * passage.halfWidth / real(count);
    for (long i = 0; i < count; ++i) {
        const float front = passage.x + passage.way * passage.halfWidth - length * real(i);
        line.lay(i == 0 ? engine : view.art.atlas["train_carriage"], front - length, front,
                 view.roadUserLight(), left, right);
    }
    for (const float end : {left, right}) {
        view.canvas.sprite(view.art.atlas["railway_shed"], line.point(end),
                           {view.light.ambient, 1, line.facing(), {end < 0 ? -1.F : 1.F, 1}});
    }
    drawSigns(view, placed);
    drawSignals(view, line, isTrainDue(placed.item, static_cast<int>(moment.tick), view.rules.tuning));
}

} // namespace pothole::view
