#pragma once

#include "pothole/race/car.hpp"
#include "pothole/race/command.hpp"

/// How one car answers its keys. Bots call the same functions to imagine what a key would do.
namespace pothole::race {

/// What steering can do at one spot and speed, in lanes and seconds.
struct Handling {
    Fixed sideSpeed;     ///< At full lock.
    Fixed changePerTick; ///< The most that the sideways speed can change.
    Fixed roadDrift;     ///< How fast the bend moves the road sideways.
    Fixed wheelBuild;
    Fixed wheelRelease;
};

/// The top speed that every "share" refers to: the model's, on this terrain.
Fixed terrainTopSpeed(const Car& car, Terrain terrain, const Tuning& tuning);

/// The same with the strongest of booster, turbo and slipstream.
Fixed boostedTopSpeed(const Car& car, Terrain terrain, const Tuning& tuning);

Fixed gripOf(const Car& car, Weather weather, const Tuning& tuning);
bool isOnVerge(const Car& car, const Tuning& tuning);
Handling handlingAt(Fixed speed, Fixed grip, Fixed bend, const SteeringTuning& tuning);

/// km/h gained per second at full throttle.
Fixed pull(const Car& car, Fixed speed, Fixed topSpeed, const Tuning& tuning);

/// One tick of steering: -1 left, 0 or 1 right.
inline void steer(Sideways& side, int direction, const Handling& handling) {
    const bool unwinding = sign(side.wheel) != 0 && sign(side.wheel) != direction;
    side.wheel = unwinding ? approach(side.wheel, 0, handling.wheelRelease)
                           : approach(side.wheel, direction, handling.wheelBuild);
    side.speed = approach(side.speed, side.wheel * handling.sideSpeed, handling.changePerTick);
    side.lane += (side.speed - handling.roadDrift) / ticksPerSecond;
}

/// One tick of engine, brakes and steering. True if the barrier turned the car back.
bool drive(Car& car, Command command, const Surface& surface, const Tuning& tuning);

/// The shove of a booster or turbo whose time has just been set.
void shove(Car& car, const BoostTuning& boost, Terrain terrain, const Tuning& tuning);

} // namespace pothole::race
