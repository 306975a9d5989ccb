#pragma once

#include "pothole/race/car.hpp"
#include "pothole/race/command.hpp"

/// How one car answers its keys. Bots call the same functions to imagine what a key would do.
namespace pothole::race {

/// What a circuit adds to the handling at one spot and speed. Accelerations are in lanes per second per
/// second.
struct Cornering {
    const CornerTuning* tuning = nullptr;
    Fixed curvature;
    Fixed demand; ///< What it takes to follow the middle of the road.
    Fixed hold;   ///< What the tyres can give.
    Fixed fastestSlide;
    int insideSide = 0; ///< Of the corner that is here or very near.
    Fixed insideLane;   ///< Where a key held that way takes the car, and no further.

    Fixed demandAt(Fixed lane) const { return demand / (1 - curvature * (lane * laneWidth)); }
    Fixed loadAt(Fixed lane) const { return demandAt(lane) / hold; }

    /// The share of full steering that is left towards the inside.
    Fixed steeringLeftAt(Fixed lane) const {
        return std::clamp((1 - loadAt(lane)) * tuning->spareSteering, Fixed(0), Fixed(1));
    }
};

/// What steering can do at one spot and speed, in lanes and seconds.
struct Handling {
    Fixed sideSpeed;     ///< At full lock.
    Fixed changePerTick; ///< The most that the sideways speed can change.
    Fixed roadDrift;     ///< How fast the bend moves the road sideways.
    Fixed wheelBuild;
    Fixed wheelRelease;
    std::optional<Cornering> cornering;
};

/// The top speed that every "share" refers to: the model's, on this terrain.
Fixed terrainTopSpeed(const Car& car, Terrain terrain, const Tuning& tuning);

/// The same with the strongest of its boosts and the slipstream.
Fixed boostedTopSpeed(const Car& car, Terrain terrain, const Tuning& tuning);

Fixed gripOf(const Car& car, Weather weather, const Tuning& tuning);
bool isOnVerge(const Car& car, const Tuning& tuning);
Handling handlingAt(Fixed speed, Fixed grip, Fixed bend, const SteeringTuning& tuning);

// The same three for any road: one of another width, or a circuit.
Fixed vergeLaneOf(const Surface& surface, const Tuning& tuning);
bool isOffRoad(const Car& car, const Surface& surface, const Tuning& tuning);
Handling handlingOn(const Car& car, const Surface& surface, const Tuning& tuning);

/// The sideways acceleration, in metres per second per second, that this model's tyres hold there.
Fixed cornerGrip(const CarModel& model, Terrain terrain, Weather weather, const Tuning& tuning);

/// The speed at which that grip just holds this radius.
Fixed cornerSpeed(Fixed grip, Fixed radius);

/// How hard the tyres complain, 0 to 1: the car is steered into a corner that it cannot hold.
Fixed squeal(const Car& car, const Surface& surface, const Tuning& tuning);

/// How many steps a drift's charge has reached.
int driftStep(const Drift& drift, const DriftTuning& tuning);

/// km/h gained per second at full throttle.
Fixed pull(const Car& car, Fixed speed, Fixed topSpeed, const Tuning& tuning);

/// One tick of a circuit's forces across the road, once the wheel has been turned.
void followCorner(Sideways& side, const Handling& handling);

/// One tick of steering: -1 left, 0 or 1 right.
inline void steer(Sideways& side, int direction, const Handling& handling) {
    const bool unwinding = sign(side.wheel) != 0 && sign(side.wheel) != direction;
    side.wheel = unwinding ? approach(side.wheel, 0, handling.wheelRelease)
                           : approach(side.wheel, direction, handling.wheelBuild);
    if (handling.cornering) {
        followCorner(side, handling);
    } else {
        side.speed = approach(side.speed, side.wheel * handling.sideSpeed, handling.changePerTick);
    }
    side.lane += (side.speed + side.slide - handling.roadDrift) / ticksPerSecond;
}

struct DriveResult {
    bool hitBarrier = false; ///< Or an island.
    int boostStep = 0;       ///< Of the drift that has just turned into a boost.
};

/// One tick of engine, brakes, steering and drift.
DriveResult driveTick(Car& car, Command command, const Surface& surface, const Tuning& tuning);

/// The same. True if the barrier turned the car back.
bool drive(Car& car, Command command, const Surface& surface, const Tuning& tuning);

/// The shove of a booster or turbo whose time has just been set.
void shove(Car& car, const BoostTuning& boost, Terrain terrain, const Tuning& tuning);

} // namespace pothole::race
