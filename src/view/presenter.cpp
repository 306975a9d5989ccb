#include "presenter.hpp"

#include "event_looks.hpp"
#include "pothole/race/driving.hpp"
#include "pothole/race/standings.hpp"

#include <limits>
#include <utility>

namespace pothole::view {
namespace {

using namespace gfx;
using race::EventKind;

constexpr std::size_t mostItemsRemembered = 32;

RoadPoint pointOf(const race::Car& car) {
    return {toDouble(car.distance), toFloat(car.side.lane)};
}

/// An arc, which is lower for a short jump.
float heightOf(const race::Car& car, float tickFraction) {
    constexpr float longJumpTicks = 80;
    if (!car.isAirborne() || car.flightTicks <= 0) return 0;
    const float left = std::min((real(car.airTicks) + 1 - tickFraction) / real(car.flightTicks), 1.F);
    return 4 * left * (1 - left) * std::min(real(car.flightTicks) / longJumpTicks, 1.2F);
}

std::optional<int> driftStepOf(const race::Car& car, const race::Tuning& tuning) {
    return car.isDrifting() ? std::optional(driftStep(car.drift, tuning.drift)) : std::nullopt;
}

} // namespace

Presenter::Presenter(const RaceArt& art, const race::Rules& rules, const race::RaceState& state)
    : m_rules(rules), m_state(state), m_cars(state.cars.size()), m_effects(art, state.cars.size()) {
    for (std::size_t seat = 0; seat < m_cars.size(); ++seat) {
        const race::Car& car = state.cars[seat];
        ShownCar& shown = m_cars[seat];
        shown.before = shown.now = pointOf(car);
        shown.pose = {shown.now, toFloat(car.speed)};
        shown.pose.driftStep = driftStepOf(car, rules.tuning);
        for (const race::SpentItem& spent : car.spentItems) shown.itemsHit.push_back(spent.id);
        constexpr float longEnoughToSettle = 5;
        if (isDriven(seat)) updatePose(seat, longEnoughToSettle);
    }
}

void Presenter::afterTick(std::span<const race::Command> commands, const race::Events& events) {
    for (std::size_t seat = 0; seat < m_cars.size(); ++seat) {
        ShownCar& shown = m_cars[seat];
        shown.before = std::exchange(shown.now, pointOf(m_state.cars[seat]));
        shown.keys = commands[seat];
        shown.pose.driftStep = driftStepOf(m_state.cars[seat], m_rules.tuning);
        if (m_state.cars[seat].surgeTicks == 0) shown.pose.surgeStep = 0;
    }
    for (const race::Event& event : events) onEvent(event);
}

void Presenter::onEvent(const race::Event& event) {
    ShownCar& shown = m_cars[event.seat];
    const race::Car& car = m_state.cars[event.seat];
    const EventLook look = lookOf(event);
    const RoadPoint at{toDouble(event.distance), toFloat(event.lane)};
    if (event.kind == EventKind::DriftBoost) shown.pose.surgeStep = event.points;
    const bool isCharge = event.kind == EventKind::DriftStep || event.kind == EventKind::DriftBoost;
    if (look.show && !(isCharge && car.rival)) look.show(m_effects, at, shown.pose);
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
        const race::Surface surface = m_state.road.surfaceAt(toFixed(pose(seat).at.metres));
        m_effects.trail(seat, car, pose(seat), surface, isOffRoad(car, surface, m_rules.tuning), seconds);
    }
}

float Presenter::ticksOn() const {
    return m_state.isOver() ? m_secondsOver * race::ticksPerSecond : m_tickFraction - 1;
}

float Presenter::speedInQueue(std::size_t seat) const {
    constexpr float braking = 30; // Metres a second, each second.
    const race::Extent size = m_rules.tuning.car;
    const RoadPoint& at = pose(seat).at;
    float most = std::numeric_limits<float>::max();
    for (std::size_t other = 0; other < m_cars.size(); ++other) {
        const CarPose& ahead = pose(other);
        const float gap = toFloat(m_state.road.gap(toFixed(at.metres), toFixed(ahead.at.metres)));
        if (isDriven(other) || gap <= 0 || std::abs(ahead.at.lane - at.lane) > 2 * toFloat(size.width))
            continue;
        const float room = std::max(0.F, gap * ahead.stretch - 2 * toFloat(size.length) - 2);
        most = std::min(most, std::hypot(ahead.speed, 3.6F * std::sqrt(2 * braking * room)));
    }
    return most;
}

Presenter::Attitude Presenter::rollOn(std::size_t seat, const race::Surface& surface, float seconds) {
    CarPose& pose = m_cars[seat].pose;
    const race::Car& car = m_state.cars[seat];
    float slowing = car.isWrecked() ? 170.F : 55.F;
    if (m_state.format().contact == race::ContactRule::Bump) {
        // The first home rolls furthest, which leaves room for the rest.
        slowing = 24 + 4 * real(placeOf(m_state, seat));
        pose.speed = std::min(pose.speed, speedInQueue(seat));
    }
    pose.speed = std::max(0.F, pose.speed - slowing * seconds);
    pose.at.metres += static_cast<double>(pose.speed / 3.6F * seconds / pose.stretch);
    pose.braking = !car.isWrecked();
    pose.skidding = car.isWrecked() && pose.speed > 0;
    pose.squeal = 0;
    pose.driftStep.reset();
    pose.height = std::max(0.F, pose.height - 3 * seconds);
    const float slope = toFloat(surface.bend * m_rules.tuning.steering.bendSlope);
    return {.yaw = car.isWrecked() ? 0.9F : std::atan(slope * pixelsPerLane / pixelsPerMetre)};
}

Presenter::Attitude Presenter::followRules(ShownCar& shown, const race::Car& car,
                                           const race::Surface& surface) const {
    CarPose& pose = shown.pose;
    pose.at.metres = std::lerp(shown.before.metres, shown.now.metres, static_cast<double>(m_tickFraction));
    pose.at.lane = mix(shown.before.lane, shown.now.lane, m_tickFraction);
    pose.speed = toFloat(car.speed);
    pose.braking = shown.keys.brake;
    pose.squeal = toFloat(squeal(car, surface, m_rules.tuning));
    pose.height = heightOf(car, m_tickFraction);
    // On a circuit a key is held all through a corner, and only tyres that are overloaded complain.
    const bool straining = surface.onCircuit ? pose.squeal > 0.3F : std::abs(toFloat(car.side.wheel)) > 0.95F;
    pose.skidding =
        !car.isAirborne() && (car.isDrifting() || (pose.speed > 60 && (pose.braking || straining)));

    const float sideways = toFloat(car.side.speed + car.side.slide) * pixelsPerLane;
    Attitude attitude{.yaw = yawShare * std::atan2(sideways, std::max(pose.pixelsPerSecond(), 160.F))};
    // On a slick the tail swings from side to side.
    const float slide = real(car.slideTicks) / race::ticksPerSecond;
    attitude.yaw += 0.5F * std::min(slide * 1.6F, 1.F) * std::sin(slide * 9);
    if (car.isDrifting()) {
        // Running wide would turn the nose outward, and hide the drift.
        if (attitude.yaw * real(car.drift.side) < 0) attitude.yaw *= 0.3F;
        attitude.driftYaw = real(car.drift.side) * mix(0.48F, 0.7F, std::abs(toFloat(car.side.wheel)));
    }
    if (car.surgeTicks > 0) attitude.flame = 0.6F + 0.17F * real(std::min(pose.surgeStep, 3));
    if (car.boosterTicks > 0) attitude.flame = std::max(attitude.flame, 0.85F);
    if (car.turboTicks > 0) attitude.flame = 1.3F;
    return attitude;
}

void Presenter::updatePose(std::size_t seat, float seconds) {
    CarPose& pose = m_cars[seat].pose;
    const race::Car& car = m_state.cars[seat];
    const race::Surface surface =
        m_state.road.surfaceAt(isDriven(seat) ? car.distance : toFixed(pose.at.metres));
    pose.stretch = std::max(toFloat(surface.stretchAt(car.side.lane)), 0.2F);
    const Attitude wanted =
        isDriven(seat) ? followRules(m_cars[seat], car, surface) : rollOn(seat, surface, seconds);

    const float travelYaw =
        mix(pose.yaw - pose.driftYaw, wanted.yaw, easeShare(seconds, isDriven(seat) ? 0.04F : 0.2F));
    pose.driftYaw = mix(pose.driftYaw, wanted.driftYaw, easeShare(seconds, 0.06F));
    pose.yaw = travelYaw + pose.driftYaw;
    pose.flame = mix(pose.flame, wanted.flame, easeShare(seconds, 0.06F));
    const bool inWater = pose.height == 0 && surface.isFloodedAt(car.side.lane);
    pose.wading = mix(pose.wading, inWater ? 1.F : 0.F, easeShare(seconds, 0.04F));
    pose.jolt *= 1 - easeShare(seconds, 0.09F);
    pose.shake *= 1 - easeShare(seconds, 0.1F);
    const float lagKept = 1 - easeShare(seconds, 0.09F);
    pose.restartLag = {pose.restartLag.metres * static_cast<double>(lagKept), pose.restartLag.lane * lagKept};
}

} // namespace pothole::view
