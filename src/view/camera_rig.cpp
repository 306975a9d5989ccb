#include "camera_rig.hpp"

namespace pothole::view {
namespace {

using namespace gfx;

struct Temper {
    float lookAhead; ///< Metres of road whose heading it averages.
    float halfLife;
    float degreesPerSecond;
};
constexpr Temper keenCamera{62, 0.14F, 68};
constexpr Temper lazyCamera{84, 0.6F, 34};

constexpr float circuitZoom = 0.76F; ///< Of the open road's, so that a corner can be read.
constexpr float spareMetres = 10;

Rect including(const Rect& box, Vec2 point) {
    const Vec2 from{std::min(box.x, point.x), std::min(box.y, point.y)};
    return {from.x, from.y, std::max(box.right(), point.x) - from.x,
            std::max(box.bottom(), point.y) - from.y};
}

/// As near to `wanted` as the limits allow. Rounding may cross them when there is no room to spare.
float within(float wanted, float least, float most) {
    return std::max(least, std::min(wanted, most));
}

} // namespace

double followedMetres(const CarPose& pose) {
    return pose.at.metres + pose.restartLag.metres;
}

CameraRig::CameraRig(const RoadShape& shape, const race::SightTuning& sight, const CarPose& pose)
    : m_shape(shape), m_sight(toFloat(sight.ahead)), m_pullBack(pose.speed / 200),
      m_heading(headingAhead(followedMetres(pose), false)),
      m_framed(roadAhead(followedMetres(pose), promised(pose) + spareMetres, m_heading)) {}

float CameraRig::promised(const CarPose& pose) const {
    return std::max(m_sight, pose.speed / 3.6F);
}

double CameraRig::headingAhead(double metres, bool lazy) const {
    constexpr int samples = 16;
    const auto reach = static_cast<double>((lazy ? lazyCamera : keenCamera).lookAhead);
    double sum = 0;
    for (int i = 0; i < samples; ++i) sum += m_shape.at(metres - 4 + reach * i / samples).heading;
    return sum / samples;
}

Rect CameraRig::roadAhead(double metres, float length, double heading) const {
    constexpr int samples = 16;
    constexpr float behind = 7;
    constexpr float verge = 26;
    const GroundPoint middle = m_shape.at(metres).middle;
    const auto turn = real(-std::remainder(heading, 2 * std::numbers::pi));
    Rect box;
    for (int i = 0; i <= samples; ++i) {
        const Station station =
            m_shape.at(metres + static_cast<double>(mix(-behind, length, real(i) / samples)));
        for (const float side : {-1.F, 1.F})
            box = including(box, (station.across(side * (station.edge + verge)) - middle).rotated(turn));
    }
    return box;
}

void CameraRig::follow(const CarPose& pose, float seconds, bool lazy) {
    const double metres = followedMetres(pose);
    const Temper& temper = lazy ? lazyCamera : keenCamera;
    const float wanted = real(headingAhead(metres, lazy) - m_heading) * easeShare(seconds, temper.halfLife);
    const float most = temper.degreesPerSecond * pi / 180 * seconds;
    m_heading += static_cast<double>(std::clamp(wanted, -most, most));
    m_pullBack = mix(m_pullBack, pose.speed / 200, easeShare(seconds, 0.35F));
    m_framed =
        mix(m_framed, roadAhead(metres, promised(pose) + spareMetres, m_heading), easeShare(seconds, 0.16F));
}

Camera CameraRig::aim(const CarPose& pose, const Framing& framing, Vec2 tremble) const {
    Camera::Placement placement = m_shape.isClosed() ? onCircuit(pose, framing) : onOpenRoad(pose, framing);
    placement.origin += tremble;
    return {m_shape, placement};
}

Camera::Placement CameraRig::onOpenRoad(const CarPose& pose, const Framing& framing) const {
    const double metres = framing.heldAt.value_or(followedMetres(pose));
    // Never closer than shows the road that is promised. With speed it pulls back from there.
    const float room = (framing.carY - framing.viewport.y) / pixelsPerMetre;
    const float pullBack = framing.heldAt ? 1 : m_pullBack;
    float zoom =
        room / m_sight * (1 - 0.045F * std::min(pullBack, 1.F) - 0.4F * std::clamp(pullBack - 1, 0.F, 0.5F));
    if (!framing.heldAt) zoom = std::min(zoom, room / promised(pose));
    zoom = std::min(zoom, framing.viewport.width / (2 * m_shape.at(metres).edge + 120));

    // It looks into the bend, but never so far that the car would leave a narrow view.
    const GroundPoint middle = m_shape.at(metres).middle;
    const float carX = framing.heldAt ? 0 : (pose.at.lane + pose.restartLag.lane) * pixelsPerLane;
    const float leading =
        ((m_shape.at(metres + 20).middle - middle).x + (m_shape.at(metres + 40).middle - middle).x) / 3;
    const float leeway = framing.viewport.width / 2 / zoom - 70;
    const float x = within(mix(leading, carX, 0.12F), carX - leeway, carX + leeway);
    return {metres, middle + Vec2{x, 0}, 0, framing.viewport, {framing.roadX, framing.carY}, zoom};
}

Camera::Placement CameraRig::onCircuit(const CarPose& pose, const Framing& framing) const {
    const double metres = framing.heldAt.value_or(followedMetres(pose));
    const double heading = framing.heldAt ? headingAhead(metres, false) : m_heading;
    const Rect needed = roadAhead(metres, framing.heldAt ? m_sight : promised(pose), heading);
    const Rect framed = framing.heldAt ? needed : m_framed;
    const Rect both = including(including(framed, needed.corner()), {needed.right(), needed.bottom()});

    const Rect& viewport = framing.viewport;
    const float height = framing.carY - viewport.y;
    const Rect room = viewport.grown(-6).overlap(
        {framing.roadX - framing.roadRoom, viewport.y, 2 * framing.roadRoom, height * 1.1F});
    const float pullBack = framing.heldAt ? 1 : std::min(m_pullBack, 1.4F);
    const float zoom =
        std::min({height / (m_sight * pixelsPerMetre) * circuitZoom * (1.05F - 0.08F * pullBack),
                  room.width / both.width, room.height / both.height});

    // The road ahead goes in the middle, and the car low on the screen unless the road needs that room.
    const Vec2 centred = Vec2{framing.roadX, viewport.y + height * 0.58F} - framed.middle() * zoom;
    const Vec2 origin{within(centred.x, room.x - both.x * zoom, room.right() - both.right() * zoom),
                      within(std::min(centred.y, framing.carY), room.y - both.y * zoom,
                             room.bottom() - both.bottom() * zoom)};
    return {metres, m_shape.at(metres).middle, heading, viewport, origin, zoom};
}

} // namespace pothole::view
