#include "bot_racecraft.hpp"

#include "corner_pace.hpp"
#include "pothole/race/driving.hpp"

namespace pothole::race {
namespace {

constexpr Fixed followingGap = 1;         ///< Metres between bumpers.
constexpr Fixed lateSwerveShare = 0.7_fx; ///< Of its brakes: it would sooner steer round than slow early.
constexpr Fixed walkingPace = 25;         ///< It needs some speed to steer round a car that stands.
constexpr Fixed swerveSeconds = 0.15_fx;

} // namespace

std::optional<Fixed> followingLimit(const RaceState& state, const Car& car, const Tuning& tuning) {
    std::optional<Fixed> limit;
    for (const Car& other : state.cars) {
        const Fixed ahead = state.gapBetween(car, other);
        if (ahead <= 0 || ahead > tuning.sight.ahead || !state.isRacing(other)) continue;
        const Fixed parting =
            (other.side.speed + other.side.slide - car.side.speed - car.side.slide) * swerveSeconds;
        if (abs(other.side.lane - car.side.lane + parting) > tuning.car.width * 2) continue;
        const Fixed room =
            state.road.gapInLane(car.distance, other.distance, car.side.lane) - tuning.car.length * 2;
        if (room < 0) continue;
        const Fixed braking = metresPerSecond(tuning.engine.braking) *
                              gripOf(car, state.road.surfaceAt(car.distance).weather, tuning) *
                              lateSwerveShare;
        const Fixed safe = std::max(other.speed + cornerSpeed(braking * 2, room - followingGap), walkingPace);
        limit = std::min(safe, limit.value_or(safe));
    }
    return limit;
}

void feelPressure(Bot& bot, const BotSkill& skill, const RaceState& state, const Car& car,
                  const Tuning& tuning) {
    const auto corner = state.road.cornerFrom(car.distance);
    if (!bot.manner || !corner || corner->from < car.distance ||
        corner->from > car.distance + tuning.sight.ahead)
        return;
    const bool pressed = std::ranges::any_of(state.cars, [&](const Car& other) {
        const Fixed behind = -state.gapBetween(car, other);
        return behind > 0 && behind < tuning.pack.pressureGap;
    });
    // Another subject than the one by which it decides to drift there.
    if (pressed && fixedChance(bot, state.seed, -corner->from.raw() - 1, skill.mistakeChance))
        bot.misjudgedCorner = corner->from;
}

} // namespace pothole::race
