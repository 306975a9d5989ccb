#include "pothole/race/driving.hpp"

#include "barriers.hpp"
#include "cornering.hpp"
#include "drift.hpp"
#include "traits.hpp"

namespace pothole::race {
namespace {

/// The top speed of the moment, and how quickly a faster car comes down to it.
struct SpeedCap {
    Fixed speed;
    Fixed drag;
};

bool isBoosted(const Car& car) {
    return car.boosterTicks > 0 || car.turboTicks > 0 || car.surgeTicks > 0;
}

SpeedCap speedCapOf(const Car& car, const Surface& surface, const Tuning& tuning) {
    const EngineTuning& engine = tuning.engine;
    const Terrain terrain = surface.terrainAt(car.side.lane);
    if (isOffRoad(car, surface, tuning)) {
        const Fixed usual = terrainTopSpeed(car, terrain, tuning);
        if (surface.onCircuit) return {usual * tuning.corners.vergeShare, tuning.corners.vergeDrag};
        return {usual * engine.vergeShare, engine.vergeDrag};
    }
    const Fixed top = boostedTopSpeed(car, terrain, tuning);
    if (surface.isFloodedAt(car.side.lane) && mindsWater(car.model))
        return {top * tuning.water.topSpeedShare, tuning.water.drag};
    return {car.isDrifting() ? top * tuning.drift.topSpeedShare : top, engine.overspeedDrag};
}

Fixed enginePull(const CarModel& model, Fixed speedShare, Fixed weakest) {
    return model.acceleration * std::max(weakest, 1 - speedShare * speedShare);
}

/// Boosts come so often on a circuit that they pull alike for every model, or the quickest engine would
/// always win. Its straights are so short that the slipstream has to pull as well as raise the top speed.
Fixed circuitPull(const Car& car, Fixed topSpeed, const Tuning& tuning) {
    const Fixed own = enginePull(car.model, car.speed / topSpeed, tuning.engine.weakestPull);
    return (isBoosted(car) ? std::max(own, tuning.corners.boostPull) : own) +
           (car.inSlipstream ? tuning.corners.slipstreamPull : 0);
}

Fixed nextSpeed(const Car& car, Command command, const Surface& surface, const Tuning& tuning) {
    const EngineTuning& engine = tuning.engine;
    const SpeedCap top = speedCapOf(car, surface, tuning);
    const auto towards = [&](Fixed target, Fixed perSecond) {
        return approach(car.speed, target, perSecond / ticksPerSecond);
    };

    const Fixed dragged = car.speed > top.speed ? towards(top.speed, top.drag) : car.speed;
    if (command.brake)
        return std::min(dragged, towards(0, engine.braking * gripOf(car, surface.weather, tuning)));
    if (!command.accelerate) return std::min(dragged, towards(0, engine.coasting));
    if (car.speed > top.speed) return dragged;
    if (!surface.onCircuit) return towards(top.speed, pull(car, car.speed, top.speed, tuning));
    const Fixed traction =
        surface.curvature == 0 ? 1 : tractionOf(car.side, corneringOf(car, surface, tuning));
    return towards(top.speed, circuitPull(car, top.speed, tuning) * traction);
}

} // namespace

Fixed terrainTopSpeed(const Car& car, Terrain terrain, const Tuning& tuning) {
    return car.model.topSpeed * onTerrain(car.model, tuning.terrainSpeed[terrain], tuning);
}

Fixed boostedTopSpeed(const Car& car, Terrain terrain, const Tuning& tuning) {
    Fixed factor = 1;
    if (car.inSlipstream) factor = tuning.slipstream.topSpeedFactor;
    if (car.surgeTicks > 0) factor = std::max(factor, tuning.drift.boostFactor);
    if (car.boosterTicks > 0) factor = std::max(factor, tuning.booster.topSpeedFactor);
    if (car.turboTicks > 0) factor = std::max(factor, tuning.turbo.topSpeedFactor);
    return terrainTopSpeed(car, terrain, tuning) * factor;
}

Fixed gripOf(const Car& car, Weather weather, const Tuning& tuning) {
    const Fixed grip = weatherGripOf(car.model, weather, tuning);
    return (car.slideTicks > 0 ? std::min(grip, tuning.steering.slideGrip) : grip) * car.model.grip;
}

bool isOnVerge(const Car& car, const Tuning& tuning) {
    return abs(car.side.lane) > tuning.steering.vergeLane;
}

Handling handlingAt(Fixed speed, Fixed grip, Fixed bend, const SteeringTuning& tuning) {
    const Fixed effect = speed < tuning.fullEffectSpeed ? speed / tuning.fullEffectSpeed : 1;
    return {
        .sideSpeed = tuning.sideSpeed * grip * effect,
        // Cubed, so that low grip feels slippery and not merely slow.
        .changePerTick = tuning.sideAcceleration * grip * grip * grip / ticksPerSecond,
        .roadDrift = metresPerSecond(speed) * bend * tuning.bendSlope,
        .wheelBuild = Fixed(1) / tuning.buildTicks,
        .wheelRelease = Fixed(1) / tuning.releaseTicks,
    };
}

Fixed vergeLaneOf(const Surface& surface, const Tuning& tuning) {
    return tuning.steering.vergeLane + surface.widening();
}

bool isOffRoad(const Car& car, const Surface& surface, const Tuning& tuning) {
    return abs(car.side.lane) > vergeLaneOf(surface, tuning);
}

Handling handlingOn(const Car& car, const Surface& surface, const Tuning& tuning) {
    Handling handling =
        handlingAt(car.speed, gripOf(car, surface.weather, tuning), surface.bend, tuning.steering);
    if (car.isAirborne()) handling.changePerTick = 0;
    if (!surface.onCircuit) return handling;
    handling.sideSpeed =
        std::min(handling.sideSpeed, metresPerSecond(car.speed) * tuning.corners.steerShare / laneWidth);
    handling.cornering = corneringOf(car, surface, tuning);
    return handling;
}

Fixed pull(const Car& car, Fixed speed, Fixed topSpeed, const Tuning& tuning) {
    const Fixed weakest = isBoosted(car) ? tuning.engine.boostedPull : tuning.engine.weakestPull;
    return enginePull(car.model, speed / topSpeed, weakest);
}

DriveResult driveTick(Car& car, Command command, const Surface& surface, const Tuning& tuning) {
    DriveResult result;
    if (car.isAirborne()) {
        command = {};
    } else {
        car.speed = nextSpeed(car, command, surface, tuning);
    }
    if (surface.onCircuit) {
        result.boostStep = updateDrift(car, command, surface, tuning);
        car.speed -= squeal(car, surface, tuning) * tuning.corners.scrub / ticksPerSecond;
    }
    car.distance += surface.onCircuit ? progressOf(car, surface) : metresPerTick(car.speed);
    const Handling handling = handlingOn(car, surface, tuning);
    steer(car.side, command.steering(), handling);
    result.hitBarrier = bounceOffBarriers(car, surface, handling, tuning);
    return result;
}

bool drive(Car& car, Command command, const Surface& surface, const Tuning& tuning) {
    return driveTick(car, command, surface, tuning).hitBarrier;
}

void shove(Car& car, const BoostTuning& boost, Terrain terrain, const Tuning& tuning) {
    const Fixed shoved = std::min(car.speed + boost.shove, boostedTopSpeed(car, terrain, tuning));
    car.speed = std::max(car.speed, shoved);
}

} // namespace pothole::race
