#include "landmarks.hpp"

#include "covers.hpp"
#include "view/sections.hpp"

namespace pothole::view {
namespace {

using namespace gfx;

constexpr double landmarkReach = 44; ///< Metres from its middle to either end.
constexpr float besideEdge = 60;
constexpr float bridgeHalfWidth = 228;
constexpr float riverHalfWidth = 290;

/// Where the landmark of a section stands if there is room: at its far end, where the bend before it has died
/// away.
double landmarkMiddle(double sectionStart, double sectionEnd) {
    return std::max(sectionEnd - landmarkReach, (sectionStart + sectionEnd) / 2);
}

Landmark standing(const RoadShape& shape, Landmark landmark, double metres, float side) {
    const Station station = shape.at(metres);
    landmark.metres = metres;
    landmark.heading = real(station.heading);
    landmark.anchor = landmark.isBridge ? station.middle : station.across(side * (station.edge + besideEdge));
    landmark.stretch = landmark.isBridge ? (station.edge + besideEdge) / bridgeHalfWidth : side;
    return landmark;
}

/// A bridge needs a straight, and anything else ground that no road or other landmark has taken.
bool hasRoom(const race::Road& road, const RoadShape& shape, const Landmark& landmark,
             std::span<const Landmark> others) {
    const auto isFree = [&](GroundPoint point) {
        return std::ranges::all_of(others,
                                   [&](const Landmark& other) { return other.distanceTo(point) > 0; });
    };
    if (landmark.isBridge) {
        return std::ranges::all_of(std::array{-36.0, -18.0, 18.0, 36.0}, [&](double along) {
            const Station station = shape.at(landmark.metres + along);
            return std::abs(real(station.heading) - landmark.heading) < 0.03F && isFree(station.middle);
        });
    }
    const Sprite& sprite = *landmark.sprite;
    for (int column = 0; column <= 3; ++column) {
        for (int row = 0; row <= 6; ++row) {
            const Vec2 onSprite{sprite.source.width * real(column) / 3 * landmark.stretch,
                                sprite.source.height * real(row) / 6 - sprite.anchor.y};
            const GroundPoint point = landmark.anchor + onSprite.rotated(landmark.heading);
            const RoadShape::Nearest beside = shape.locate(point);
            const float taken = std::max(besideEdge - 8, coverReachAt(road, beside.point.metres, 40));
            if (beside.clearance < taken || !isFree(point)) return false;
        }
    }
    return true;
}

/// As near to its own place along the lap as there is room, on either side.
std::optional<Landmark> fitted(const race::Road& road, const RoadShape& shape, const Landmark& wanted,
                               std::span<const Landmark> others) {
    constexpr double stride = 12;
    const double lapLength = toDouble(road.lapLength());
    for (int step = 0; step * stride < lapLength; ++step) {
        const int strides = step % 2 == 0 ? step / 2 : -(step + 1) / 2;
        for (const float side : {1.F, -1.F}) {
            const Landmark tried = standing(shape, wanted, wanted.metres + stride * strides, side);
            if (hasRoom(road, shape, tried, others)) return tried;
        }
    }
    return std::nullopt;
}

void drawRiver(const DrawContext& view, const Landmark& bridge) {
    const Sprite& river = view.art.atlas["landmark_river"];
    view.canvas.expect(river);
    const float rotation = bridge.heading - real(view.camera.heading);
    const Vec2 downstream = Vec2{1, 0}.rotated(rotation);
    const Vec2 anchor = view.camera.toWorld(bridge.anchor);
    const float middle = dot(view.visible.middle() - anchor, downstream);
    const float reach = Vec2{view.visible.width, view.visible.height}.length() / 2;
    const float length = river.source.width;
    for (auto piece = floorToInteger(static_cast<double>((middle - reach) / length));
         real(piece) * length < middle + reach; ++piece)
        view.canvas.sprite(river, anchor + downstream * (real(piece) * length),
                           {view.light.ambient, 1, rotation, {1.002F, 1}});
}

} // namespace

float Landmark::distanceTo(GroundPoint point) const {
    const Vec2 local = (point - anchor).rotated(-heading);
    if (isBridge) return std::max(std::abs(local.y) - riverHalfWidth, 0.F);
    const float halfWidth = sprite->source.width / 2;
    return Vec2{std::max(std::abs(local.x * stretch - halfWidth) - halfWidth, 0.F),
                std::max(std::abs(local.y) - sprite->anchor.y + 15, 0.F)}
        .length();
}

std::vector<Landmark> placeLandmarks(const race::Road& road, const RoadShape& shape, const Atlas& atlas,
                                     double metres) {
    constexpr std::size_t mostAtOnce = 6;
    const double lapLength = toDouble(road.lapLength());
    std::vector<Landmark> placed;
    std::size_t tried = 0;
    forEachSection(road, shape.isClosed() ? 0 : metres - 200, shape.isClosed() ? lapLength : metres + 350,
                   [&](const race::Section& section, double start, double end) {
                       const Sprite* sprite =
                           section.landmark ? atlas.find("landmark_" + *section.landmark) : nullptr;
                       if (!sprite || ++tried > mostAtOnce) return;
                       const Landmark wanted =
                           standing(shape, {.sprite = sprite, .isBridge = section.landmark == "bridge"},
                                    landmarkMiddle(start, end), 1);
                       const auto landmark = shape.isClosed() ? fitted(road, shape, wanted, placed) : wanted;
                       if (landmark) placed.push_back(*landmark);
                   });
    return placed;
}

std::optional<double> firstLandmarkAt(const race::Road& road, const race::Tuning& tuning,
                                      const Atlas& atlas) {
    const race::Lap& lap = road.lap(0);
    const auto section = std::ranges::find_if(
        lap.sections(), [](const race::Section& each) { return each.landmark.has_value(); });
    const double end = toDouble(lap.startOf(
        std::min(static_cast<std::size_t>(section - lap.sections().begin()) + 1, lap.sections().size())));
    const std::vector<Landmark> placed = placeLandmarks(road, RoadShape(road, tuning, end), atlas, end);
    if (placed.empty()) return std::nullopt;
    return placed.front().metres;
}

void drawLandmarks(const DrawContext& view, std::span<const Landmark> landmarks) {
    // A sight is worth lighting.
    const Color light = mix(view.light.ambient, rgb(0xfff0d8), 0.55F * view.light.darkness);
    const Canvas::Scope scope(view.canvas);
    view.canvas.setSmooth(view.options.fine || !view.camera.shape.isClosed());
    for (const Landmark& landmark : landmarks) {
        view.canvas.expect(*landmark.sprite);
        if (landmark.isBridge) drawRiver(view, landmark);
        view.canvas.sprite(*landmark.sprite, view.camera.toWorld(landmark.anchor),
                           {light, 1, landmark.heading - real(view.camera.heading), {landmark.stretch, 1}});
    }
}

} // namespace pothole::view
