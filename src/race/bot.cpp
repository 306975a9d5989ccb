#include "pothole/race/bot.hpp"

#include "bot_drift.hpp"
#include "bot_racecraft.hpp"
#include "planner.hpp"

namespace pothole::race {
namespace {

constexpr Fixed lastMomentGlimpse = 16;  ///< From here even an overlooked item is seen.
constexpr Fixed brakingMargin = 6;       ///< km/h over the limit up to which lifting is enough.
constexpr Fixed nervousMargin = 0.35_fx; ///< Lanes between a hazard and the car that a nervous bot minds.
constexpr int clearEnoughForTurbo = 100;

bool notices(const Bot& bot, const BotSkill& skill, const Sighting& thing, const Car& car, Seed seed,
             const Tuning& tuning) {
    if (!thing.kind) {
        // A rival coming up right behind has to find its own way past.
        const bool tailing = thing.ahead < -tuning.car.length * 2 &&
                             abs(thing.lane - car.side.lane) < tuning.car.width * 2 + 0.2_fx;
        return !tailing;
    }
    // Nobody overlooks a ramp or a train.
    if (thing.kind == ItemKind::Ramp || isCrossing(*thing.kind)) return true;
    if (thing.ahead - thing.extent.length < lastMomentGlimpse) return true;
    const Fixed range = (thing.costsHp ? tuning.sight.flagged : tuning.sight.ahead) * skill.lookAhead;
    const Fixed closedWhileReacting = metresPerTick(car.speed - thing.speed) * skill.reactionTicks;
    return thing.ahead < range - closedWhileReacting &&
           !fixedChance(bot, seed, thing.id, skill.overlookChance);
}

std::vector<Sighting> perceive(const Bot& bot, const BotSkill& skill, const RaceState& state,
                               const Tuning& tuning, std::size_t seat) {
    std::vector<Sighting> seen = lookAround(state, tuning, seat);
    std::erase_if(seen, [&](const Sighting& thing) {
        return !notices(bot, skill, thing, state.cars[seat], state.seed, tuning);
    });
    for (Sighting& thing : seen) {
        if (thing.headingTicks <= skill.reactionTicks) thing.headingFor = thing.lane;
    }
    return seen;
}

/// The fastest that the bot dares to take the bends it can see, if there are any.
std::optional<Fixed> bendLimit(const BotSkill& skill, const RaceState& state, const Car& car,
                               const Tuning& tuning) {
    constexpr int samples = 3;
    std::optional<Fixed> limit;
    for (int i = 0; i < samples; ++i) {
        const Surface surface =
            state.road.surfaceAt(car.distance + tuning.sight.ahead * skill.lookAhead * i / samples);
        if (abs(surface.bend) < 0.05_fx) continue;
        const Fixed grip = tuning.weatherGrip[surface.weather] * car.model.grip;
        const Handling handling = handlingAt(car.model.topSpeed, grip, surface.bend, tuning.steering);
        const Fixed share = handling.sideSpeed * skill.bendNerve / abs(handling.roadDrift);
        if (share < 2) limit = std::min(car.model.topSpeed * share, limit.value_or(car.model.topSpeed * 2));
    }
    return limit;
}

bool hazardInTheWay(std::span<const Sighting> noticed, const Car& car, const Tuning& tuning) {
    return std::ranges::any_of(noticed, [&](const Sighting& thing) {
        return thing.kind && thing.kind != ItemKind::Booster && thing.kind != ItemKind::Ramp &&
               thing.ahead > 0 && thing.ahead < tuning.sight.ahead &&
               abs(thing.lane - car.side.lane) < tuning.car.width + thing.extent.width + nervousMargin;
    });
}

/// On a circuit: where the road ahead can be taken fast, or else before the next lap's turbo is lost to this
/// one.
bool suitsTurbo(const CornerPace& pace, const RaceState& state, const Car& car, Fixed top) {
    constexpr Fixed straightEnough = 110;
    constexpr Fixed lastChance = 200;
    const auto fastAt = [&](Fixed ahead) { return pace.limitAt(car.distance + ahead).value_or(top) >= top; };
    const bool lapEnds = state.road.lapStart(car.laps + 1) - car.distance < lastChance;
    return fastAt(0) && fastAt(straightEnough / 3) &&
           (lapEnds || (fastAt(straightEnough * 2 / 3) && fastAt(straightEnough)));
}

/// Chooses a line and a pace. True to fire the turbo.
bool think(Bot& bot, const BotSkill& skill, const RaceState& state, const Tuning& tuning, std::size_t seat) {
    const Car& car = state.cars[seat];
    const Fixed top = terrainTopSpeed(car, state.road.surfaceAt(car.distance).terrain, tuning);
    const std::vector<Sighting> noticed = perceive(bot, skill, state, tuning, seat);

    std::optional<Fixed> limit = bendLimit(skill, state, car, tuning);
    const bool wary = hazardInTheWay(noticed, car, tuning);
    if (wary) {
        limit = std::min(top * skill.hazardNerve, limit.value_or(top * 2));
    }
    feelPressure(bot, skill, state, car, tuning);
    const CornerPace pace(bot, skill, state, car, tuning);
    const Plan plan = planAhead({state, car, noticed, pace, tuning}, bot.targetLane, limit);
    if (plan.targetLane != bot.targetLane) {
        bot.targetLane = plan.targetLane + bot.random.between(-skill.aimError, skill.aimError);
    }
    bot.speedLimit = plan.speedLimit;
    if (state.road.isCircuit()) {
        // It holds until the next thought, so it is the lower of the limits here and there.
        for (const int ticks : {0, skill.thinkTicks}) {
            const auto forCorners = pace.limitAt(car.distance + metresPerTick(car.speed) * ticks);
            if (forCorners) bot.speedLimit = std::min(*forCorners, bot.speedLimit.value_or(*forCorners));
        }
        const bool clear = !wary && !plan.speedLimit && car.boosterTicks == 0 && !car.isAirborne();
        return car.turbos > 0 && clear && suitsTurbo(pace, state, car, top) &&
               bot.random.chance(skill.turboChance);
    }

    const bool roomForTurbo = plan.cost < clearEnoughForTurbo && car.boosterTicks == 0 &&
                              car.speed * 4 > top * 3 &&
                              plan.speedLimit.value_or(top * 2) >= top * tuning.booster.topSpeedFactor;
    return car.turbos > 0 && roomForTurbo && bot.random.chance(skill.turboChance);
}

} // namespace

int steeringFor(const Car& car, Fixed lane, const Road& road, const Tuning& tuning) {
    return steerTowards(car.side, lane, handlingOn(car, road.surfaceAt(car.distance), tuning));
}

Command driveBot(Bot& bot, const BotSkill& skill, const RaceState& state, const Tuning& tuning,
                 std::size_t seat) {
    Command command;
    if (bot.ticksUntilThought == 0) {
        command.turbo = think(bot, skill, state, tuning, seat);
        bot.ticksUntilThought = skill.thinkTicks;
    }
    --bot.ticksUntilThought;

    const Car& car = state.cars[seat];
    const int steering = steeringFor(car, bot.targetLane, state.road, tuning);
    command.left = steering < 0;
    command.right = steering > 0;
    std::optional<Fixed> limit = bot.speedLimit;
    if (state.format().contact == ContactRule::Bump) {
        if (const auto following = followingLimit(state, car, tuning))
            limit = std::min(*following, limit.value_or(*following));
    }
    command.accelerate = !limit || car.speed < *limit;
    command.brake = limit && car.speed > *limit + brakingMargin;
    if (!state.road.isCircuit()) return command;
    // One that mistimes the start goes a moment after the light.
    if (state.tick == 0) command.accelerate = bot.random.chance(skill.startChance);
    return withDrift(command, limit, bot, skill, state, car, tuning);
}

} // namespace pothole::race
