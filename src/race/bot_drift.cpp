#include "bot_drift.hpp"

#include "corner_pace.hpp"
#include "pothole/race/driving.hpp"

namespace pothole::race {
namespace {

constexpr int turnInTicks = 8;           ///< Before the corner.
constexpr int keyMarginTicks = 10;       ///< Short of the limits at which a drift would end.
constexpr Fixed worthEndingFor = 0.7_fx; ///< Lanes to the outside.
constexpr Fixed farTooFast = 25;

Command holdDrift(Command keys, const Bot& bot, const Car& car, const Corner& corner,
                  const DriftTuning& tuning) {
    const int side = car.drift.side;
    if (car.brakeTicks >= tuning.longestBrakeTicks - keyMarginTicks) keys.brake = false;
    if (corner.side() != side || (car.drift.charge > 0 && car.distance < corner.from)) return keys;
    if ((car.side.lane - bot.targetLane) * side > worthEndingFor) return keys;
    const bool mustHold = car.drift.looseTicks >= tuning.looseTicks - keyMarginTicks;
    return steered(keys, mustHold || keys.steering() == side ? side : 0);
}

} // namespace

Command withDrift(Command keys, std::optional<Fixed> speedLimit, const Bot& bot, const BotSkill& skill,
                  const RaceState& state, const Car& car, const Tuning& tuning) {
    const auto corner = state.road.cornerFrom(car.distance);
    if (!corner || car.isAirborne()) return keys;
    if (car.isDrifting()) return holdDrift(keys, bot, car, *corner, tuning.drift);

    const Surface surface = state.road.surfaceAt(car.distance);
    const bool atCorner = corner->from - car.distance < metresPerTick(car.speed) * turnInTicks;
    const bool able =
        car.speed > tuning.drift.slowestSpeed + 10 && car.slideTicks == 0 && !isOffRoad(car, surface, tuning);
    const bool wouldBeTap = car.brakeTicks < tuning.drift.tapTicks;
    const bool goingWide = (car.side.lane - bot.targetLane) * corner->side() > worthEndingFor / 2;
    if (atCorner && able && !goingWide && surface.cornerSide == corner->side() &&
        meansToDrift(bot, skill, state, car, *corner, tuning)) {
        // A brake that has been down for long has to come up first.
        keys.brake = wouldBeTap;
        return steered(keys, corner->side());
    }
    if (!keys.brake || !wouldBeTap || keys.steering() != surface.cornerSide) return keys;
    if (surface.curvature == 0 || car.speed > speedLimit.value_or(car.speed) + farTooFast)
        return steered(keys, 0);
    keys.brake = false;
    return keys;
}

} // namespace pothole::race
