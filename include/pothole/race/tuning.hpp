#pragma once

#include "pothole/race/kinds.hpp"

#include <string>

/// The numbers in assets/rules/, described. A "share" is a fraction of the car's top speed on the terrain.
namespace pothole::race {

/// Half the length and half the width of a hit box.
struct Extent {
    Fixed length;
    Fixed width;
};

struct CarModel {
    std::string name;
    Fixed topSpeed;
    Fixed acceleration; ///< km/h gained per second, from standing.
    Fixed grip;

    bool operator==(const CarModel&) const = default;
};

/// Rates are km/h per second.
struct EngineTuning {
    Fixed weakestPull; ///< The fraction of a model's acceleration that is left near top speed.
    Fixed boostedPull; ///< The same under a booster or turbo.
    Fixed braking;     ///< On full grip.
    Fixed coasting;
    Fixed overspeedDrag; ///< Above the top speed of the moment.
    Fixed vergeDrag;
    Fixed vergeShare;
};

struct SteeringTuning {
    int buildTicks = 0;
    int releaseTicks = 0;
    Fixed sideSpeed;        ///< Lanes per second at full lock on full grip.
    Fixed sideAcceleration; ///< Lanes per second per second on full grip.
    Fixed fullEffectSpeed;  ///< Slower than this, steering does less.
    Fixed bendSlope;        ///< Lanes that the hardest bend moves sideways in a metre.
    Fixed slideGrip;
    Fixed vergeLane; ///< Further out than this, a wheel is on the verge.
    Fixed barrierLane;
    Fixed barrierBounce; ///< Lanes per second.
};

struct BoostTuning {
    Fixed shove;
    Fixed topSpeedFactor;
    int ticks = 0;
};

struct SlipstreamTuning {
    Fixed length;
    Fixed width;
    Fixed topSpeedFactor;
};

struct ItemTuning {
    Extent extent; ///< Traffic goes by its vehicle instead.
    Fixed speedKept = 1;
    Fixed kick; ///< Lanes per second, sideways.
    int slideTicks = 0;
    bool damages = false;
};

struct ContactTuning {
    int blinkTicks = 0;
    Fixed victimShare;
    Fixed culpritShare;
};

struct TrafficTuning {
    EnumMap<VehicleKind, Extent> extents;
    Fixed gap;            ///< Kept to whatever is in front.
    Fixed signalDistance; ///< A lane change is announced once the player is this near.
    int signalTicks = 0;
    Fixed changeSpeed; ///< Lanes per second.
};

struct SightTuning {
    Fixed ahead;   ///< Every screen shows at least this much road, from the car's middle.
    Fixed flagged; ///< Whatever costs HP is flagged at the screen's edge from here. Traffic sets off here.
};

struct ScoreTuning {
    Fixed perMetre; ///< At the terrain's top speed, falling to nothing at the slowest share.
    Fixed slowestShare;
    int booster = 0;
    int nearMiss = 0;
    Fixed nearMissGap;
    Fixed nearMissShare;
    Fixed nearMissClosing; ///< How much faster than the vehicle the car must be.
    Fixed streakPerStep;   ///< Metres of clean driving for each step of the multiplier.
    Fixed streakPerFeat;   ///< What a booster or a near miss adds to them.
    int maxMultiplier = 0;
    Fixed parSpeed;
    int perSecondUnderPar = 0;
    int perHp = 0;
    int win = 0;
};

/// Where more than two cars start: in pairs, one behind the other.
struct GridTuning {
    Fixed spacing; ///< From one car back to the next.
    Fixed lane;
};

struct Tuning {
    int hp = 0;
    int blinkTicks = 0;
    Extent car;
    EnumMap<Terrain, Fixed> terrainSpeed;
    EnumMap<Weather, Fixed> weatherGrip;
    EngineTuning engine;
    SteeringTuning steering;
    BoostTuning booster;
    BoostTuning turbo;
    SlipstreamTuning slipstream;
    EnumMap<ItemKind, ItemTuning> items;
    ContactTuning contact;
    TrafficTuning traffic;
    SightTuning sight;
    ScoreTuning score;
    GridTuning grid;
    int repairTicks = 0;
};

/// All that tells one bot from another. None of it touches the car.
struct BotSkill {
    int reactionTicks = 0; ///< How long something must be in sight before the bot acts on it.
    int thinkTicks = 0;    ///< Between two choices of line.
    Fixed lookAhead;       ///< The fraction of the visible road that it attends to.
    Fixed overlookChance;  ///< Of not seeing a given item until it is very near.
    Fixed aimError;        ///< Lanes.
    Fixed bendNerve;       ///< The fraction of its steering that it dares to spend on a bend.
    Fixed hazardNerve;     ///< The share of speed that it lifts to while a hazard is in its way.
    Fixed turboChance;     ///< Of firing a turbo, each time it could.
};

} // namespace pothole::race
