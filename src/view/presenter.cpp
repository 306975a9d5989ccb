#include "presenter.hpp"

#include "event_looks.hpp"
#include "pothole/race/driving.hpp"

#include <utility>

namespace pothole::view {
namespace {

using namespace gfx;
using race::EventKind;

constexpr std::size_t mostItemsRemembered = 32;

RoadPoint pointOf(const race::Car& car) {
    return {toDouble(car.distance), toFloat(car.side.lane)};
}

} // namespace

Presenter::Presenter(const RaceArt& art, const race::Rules& rules, const race::RaceState& state)
    : m_rules(rules), m_state(state), m_cars(state.cars.size()), m_effects(art, state.cars.size()) {
    for (std::size_t seat = 0; seat < m_cars.size(); ++seat) {
        const race::Car& car = state.cars[seat];
        ShownCar& shown = m_cars[seat];
        shown.before = shown.now = pointOf(car);
        shown.pose = {shown.now, toFloat(car.speed)};
        for (const race::SpentItem& spent : car.spentItems) shown.itemsHit.push_back(spent.id);
        constexpr float longEnoughToSettle = 5;
        if (!state.isOver()) updatePose(seat, longEnoughToSettle);
    }
}

void Presenter::afterTick(std::span<const race::Command> commands, const race::Events& events) {
    for (std::size_t seat = 0; seat < m_cars.size(); ++seat) {
        ShownCar& shown = m_cars[seat];
        shown.before = std::exchange(shown.now, pointOf(m_state.cars[seat]));
        shown.keys = commands[seat];
    }
    for (const race::Event& event : events) onEvent(event);
}

void Presenter::onEvent(const race::Event& event) {
    ShownCar& shown = m_cars[event.seat];
    const race::Car& car = m_state.cars[event.seat];
    const EventLook& look = lookOf(event.kind);
    const RoadPoint at{toDouble(event.distance), toFloat(event.lane)};
    if (look.show) look.show(m_effects, at, shown.pose);
    if (look.slideMarks) m_effects.setSlideMarks(event.seat, *look.slideMarks);
    shown.pose.jolt = std::max(shown.pose.jolt, look.jolt);
    shown.pose.shake = std::max(shown.pose.shake, look.shake);

    if (event.item) {
        if (shown.itemsHit.size() >= mostItemsRemembered) shown.itemsHit.erase(shown.itemsHit.begin());
        shown.itemsHit.push_back(*event.item);
    }
    if (event.kind == EventKind::Contact && !m_state.isOver()) {
        // The car is put back at once, and the camera glides after it.
        shown.pose.restartLag = {shown.before.metres - shown.now.metres, shown.before.lane - shown.now.lane};
        shown.before = shown.now;
    }
    if (event.kind == EventKind::HpLost && car.isWrecked())
        m_effects.explode(at, shown.pose.pixelsPerSecond() * 0.5F);
}

void Presenter::update(float seconds, float tickFraction) {
    m_time += static_cast<double>(seconds);
    m_tickFraction = tickFraction;
    if (m_state.isOver()) m_secondsOver += seconds;
    m_effects.update(seconds, pose(0).at.metres);
    for (std::size_t seat = 0; seat < m_cars.size(); ++seat) {
        const race::Car& car = m_state.cars[seat];
        updatePose(seat, seconds);
        m_effects.trail(seat, car, pose(seat), m_state.road.surfaceAt(toFixed(pose(seat).at.metres)),
                        isOnVerge(car, m_rules.tuning), seconds);
    }
}

float Presenter::ticksOn() const {
    return m_state.isOver() ? m_secondsOver * race::ticksPerSecond : m_tickFraction - 1;
}

void Presenter::updatePose(std::size_t seat, float seconds) {
    ShownCar& shown = m_cars[seat];
    CarPose& pose = shown.pose;
    const race::Car& car = m_state.cars[seat];
    float yaw = 0;
    float flame = 0;
    if (m_state.isOver()) {
        // The rules have stopped; the cars roll on for the eye.
        pose.speed = std::max(0.F, pose.speed - (car.isWrecked() ? 170.F : 55.F) * seconds);
        pose.at.metres += static_cast<double>(pose.speed / 3.6F * seconds);
        pose.braking = !car.isWrecked();
        pose.skidding = car.isWrecked() && pose.speed > 0;
        const double slope = toDouble(m_state.road.surfaceAt(toFixed(pose.at.metres)).bend *
                                      m_rules.tuning.steering.bendSlope);
        yaw = car.isWrecked() ? 0.9F : std::atan(real(slope) * pixelsPerLane / pixelsPerMetre);
    } else {
        pose.at.metres =
            std::lerp(shown.before.metres, shown.now.metres, static_cast<double>(m_tickFraction));
        pose.at.lane = mix(shown.before.lane, shown.now.lane, m_tickFraction);
        pose.speed = toFloat(car.speed);
        pose.braking = shown.keys.brake;
        pose.skidding = pose.speed > 60 && (shown.keys.brake || std::abs(toFloat(car.side.wheel)) > 0.95F);
        yaw = yawShare *
              std::atan2(toFloat(car.side.speed) * pixelsPerLane, std::max(pose.pixelsPerSecond(), 160.F));
        // On a slick the tail swings from side to side.
        const float slide = real(car.slideTicks) / race::ticksPerSecond;
        yaw += 0.5F * std::min(slide * 1.6F, 1.F) * std::sin(slide * 9);
        flame = car.boosterTicks > 0 ? 0.85F : 0;
        if (car.turboTicks > 0) flame = 1.3F;
    }
    pose.yaw = mix(pose.yaw, yaw, easeShare(seconds, m_state.isOver() ? 0.2F : 0.04F));
    pose.flame = mix(pose.flame, flame, easeShare(seconds, 0.06F));
    pose.jolt *= 1 - easeShare(seconds, 0.09F);
    pose.shake *= 1 - easeShare(seconds, 0.1F);
    const float lagKept = 1 - easeShare(seconds, 0.09F);
    pose.restartLag = {pose.restartLag.metres * static_cast<double>(lagKept), pose.restartLag.lane * lagKept};
}

} // namespace pothole::view
