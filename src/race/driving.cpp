#include "pothole/race/driving.hpp"

namespace pothole::race {
namespace {

Fixed nextSpeed(const Car& car, Command command, const Surface& surface, Fixed grip, const Tuning& tuning) {
    const EngineTuning& engine = tuning.engine;
    const bool onVerge = isOnVerge(car, tuning);
    const Fixed top = onVerge ? terrainTopSpeed(car, surface.terrain, tuning) * engine.vergeShare
                              : boostedTopSpeed(car, surface.terrain, tuning);
    const auto towards = [&](Fixed target, Fixed perSecond) {
        return approach(car.speed, target, perSecond / ticksPerSecond);
    };

    const Fixed dragged =
        car.speed > top ? towards(top, onVerge ? engine.vergeDrag : engine.overspeedDrag) : car.speed;
    if (command.brake) return std::min(dragged, towards(0, engine.braking * grip));
    if (!command.accelerate) return std::min(dragged, towards(0, engine.coasting));
    return car.speed > top ? dragged : towards(top, pull(car, car.speed, top, tuning));
}

bool bounceOffBarrier(Sideways& side, const Handling& handling, const SteeringTuning& tuning) {
    if (abs(side.lane) <= tuning.barrierLane) return false;
    const int outwards = sign(side.lane);
    side.lane = tuning.barrierLane * outwards;
    side.speed = handling.roadDrift - tuning.barrierBounce * outwards;
    side.wheel = 0;
    return true;
}

} // namespace

Fixed terrainTopSpeed(const Car& car, Terrain terrain, const Tuning& tuning) {
    return car.model.topSpeed * tuning.terrainSpeed[terrain];
}

Fixed boostedTopSpeed(const Car& car, Terrain terrain, const Tuning& tuning) {
    Fixed factor = 1;
    if (car.inSlipstream) factor = tuning.slipstream.topSpeedFactor;
    if (car.boosterTicks > 0) factor = std::max(factor, tuning.booster.topSpeedFactor);
    if (car.turboTicks > 0) factor = std::max(factor, tuning.turbo.topSpeedFactor);
    return terrainTopSpeed(car, terrain, tuning) * factor;
}

Fixed gripOf(const Car& car, Weather weather, const Tuning& tuning) {
    const Fixed grip = tuning.weatherGrip[weather];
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

Fixed pull(const Car& car, Fixed speed, Fixed topSpeed, const Tuning& tuning) {
    const bool boosted = car.boosterTicks > 0 || car.turboTicks > 0;
    const Fixed weakest = boosted ? tuning.engine.boostedPull : tuning.engine.weakestPull;
    const Fixed share = speed / topSpeed;
    return car.model.acceleration * std::max(weakest, 1 - share * share);
}

bool drive(Car& car, Command command, const Surface& surface, const Tuning& tuning) {
    const Fixed grip = gripOf(car, surface.weather, tuning);
    car.speed = nextSpeed(car, command, surface, grip, tuning);
    car.distance += metresPerTick(car.speed);
    const Handling handling = handlingAt(car.speed, grip, surface.bend, tuning.steering);
    steer(car.side, command.steering(), handling);
    return bounceOffBarrier(car.side, handling, tuning.steering);
}

void shove(Car& car, const BoostTuning& boost, Terrain terrain, const Tuning& tuning) {
    const Fixed shoved = std::min(car.speed + boost.shove, boostedTopSpeed(car, terrain, tuning));
    car.speed = std::max(car.speed, shoved);
}

} // namespace pothole::race
