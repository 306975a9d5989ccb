#pragma once

#include "pothole/race/kinds.hpp"

#include <string>
#include <vector>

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
    Trait trait = Trait::None;
    Fixed weight = 1; ///< Decides who gives way in a bump.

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
    Fixed crossingSpeed; ///< Lanes per second.
    bool solid = false;  ///< A car that runs into it stands until it has gone.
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
    Fixed corners; ///< From here a corner is announced.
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

/// "Load" is the share of its grip that a car needs to follow the road in its lane.
struct CornerTuning {
    Fixed grip;       ///< Metres per second per second, on dry asphalt.
    Fixed modelShare; ///< How much of a model's grip above or below 1 counts in a corner.
    EnumMap<Terrain, Fixed> terrainGrip;
    Fixed vergeGrip;
    Fixed boostPull;      ///< km/h per second that any model has at least, under a boost.
    Fixed slipstreamPull; ///< km/h per second on top.
    Fixed vergeDrag;
    Fixed vergeShare;    ///< Less than on the open road, where no corner is as slow as the verge.
    Fixed steerShare;    ///< The fastest that steering moves a car sideways, as a share of its speed.
    Fixed slideShare;    ///< The same for running wide.
    Fixed fullBiteWheel; ///< How far the wheel must be turned for all the grip to hold the car.
    Fixed recovery;      ///< How many times faster than it built up, spare grip takes a slide away.
    Fixed spareSteering; ///< Times the spare share of grip: how much steering is left towards the inside.
    Fixed turnInDecay;   ///< Lanes per second per second: how an early turn-in dies away in the corner.
    Fixed insideMargin;  ///< A key held through a corner stops the car this far from the inside verge.
    Fixed insideRate;    ///< Per second: how it closes on that line.
    Fixed fullPullLoad;  ///< Up to this load the engine pulls freely,
    Fixed noPullLoad;    ///< and from this one on it only holds the speed.
    Fixed scrub;         ///< km/h per second that squealing tyres lose.
    Fixed barrierLoss;   ///< km/h for each lane per second at which a barrier or island is hit.
    Fixed potholeJolt;   ///< Lanes per second.
    int potholeSlideTicks = 0;
};

struct DriftStep {
    Fixed degrees;
    Fixed shove;
    int ticks = 0;
};

struct DriftTuning {
    Fixed gripFactor;
    Fixed topSpeedShare;
    Fixed slowestSpeed;
    int tapTicks = 0;          ///< The brake may go down this long before the steering key.
    int longestBrakeTicks = 0; ///< Held longer, it is braking and no drift.
    int looseTicks = 0;        ///< In a corner the key may be let go for this long, to widen the line.
    std::vector<DriftStep> steps;
    Fixed boostFactor; ///< On top speed. The start boost has it too.
};

struct StartTuning {
    int windowTicks =
        0; ///< A throttle that went down no earlier than this before the green light is rewarded.
    Fixed shove;
    int ticks = 0;
};

struct WaterTuning {
    Fixed topSpeedShare;
    Fixed drag;
    Fixed gripFactor;
};

struct JumpTuning {
    Fixed ticksPerSpeed;
    Fixed sideSpeedKept;
};

struct BumpTuning {
    Fixed hardClosing;  ///< km/h, from behind.
    Fixed hardSideways; ///< Lanes per second.
    Fixed bounce;       ///< The share of their closing speed at which two cars part.
    Fixed pushShare;    ///< How much of a shove from behind the car in front gains.
    Fixed sideLoss;     ///< km/h that a car loses for each lane per second at which it drives into another.
    Fixed spillShare;   ///< Of a hard hit: from here a bump spills a drift.
};

struct TraitTuning {
    Fixed tightTurnsGrip; ///< Times the grip in a corner.
    Fixed wetLossShare;   ///< How much of what rain takes from grip an amphibian loses.
    Fixed looseLossShare; ///< The same for what dirt and sand take from a buggy's speed and grip.
    Fixed longSurge;      ///< Times the length of a drift's boost.
};

/// What a manner adds to a bot's skill.
struct MannerTuning {
    Fixed nerve;
    Fixed wetNerve; ///< In rain and snowfall, on top.
    Fixed braking;
    Fixed driftChance;
    Fixed mistakeChance;
};

struct PackTuning {
    int closingTicks = 0; ///< With several players, the race closes this long after its winner.
    Fixed bestForm;       ///< In corner nerve, for a rival at the very back of the grid.
    Fixed formSpread;     ///< How much less at its front.
    Fixed pressureGap;    ///< A car this close behind can bring on a mistake.
    Fixed mistakeNerve;   ///< Times its nerve, for the corner that it misjudges.
    Fixed helpNerve;      ///< The load that the help with corner braking keeps to.
    EnumMap<Manner, MannerTuning> manners;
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
    CornerTuning corners;
    DriftTuning drift;
    StartTuning start;
    WaterTuning water;
    JumpTuning jump;
    BumpTuning bump;
    TraitTuning traits;
    PackTuning pack;
};

/// All that tells one bot from another. None of it touches the car.
struct BotSkill {
    int reactionTicks = 0;       ///< How long something must be in sight before the bot acts on it.
    int thinkTicks = 0;          ///< Between two choices of line.
    Fixed lookAhead;             ///< The fraction of the visible road that it attends to.
    Fixed overlookChance;        ///< Of not seeing a given item until it is very near.
    Fixed aimError;              ///< Lanes.
    Fixed bendNerve;             ///< The fraction of its steering that it dares to spend on a bend.
    Fixed hazardNerve;           ///< The share of speed that it lifts to while a hazard is in its way.
    Fixed turboChance;           ///< Of firing a turbo, each time it could.
    Fixed cornerNerve = 0.8_fx;  ///< The load that it dares to put on its tyres in a corner.
    Fixed driftChance;           ///< Of drifting a corner that is worth it.
    Fixed startChance;           ///< Of timing the start.
    Fixed brakingShare = 0.9_fx; ///< Of its brakes' power, that it counts on before a corner.
    Fixed mistakeChance;         ///< Of misjudging a corner under pressure. Only a named rival does.
    Fixed wetNerve;              ///< Added to its corner nerve in rain and snowfall.
};

} // namespace pothole::race
