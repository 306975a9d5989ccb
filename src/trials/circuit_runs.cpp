#include "circuit_runs.hpp"

#include "pothole/race/bot.hpp"
#include "pothole/race/driving.hpp"

#include <fmt/format.h>

namespace pothole::trials {

using namespace race;

namespace {

BotSkill aceWithoutDrift(const Rules& rules) {
    BotSkill skill = rules.bots[BotRank::Ace];
    skill.driftChance = 0;
    return skill;
}

/// Ace, but near a corner it makes for a lane that is this far beyond the inside or the outside verge.
Pilot offRoadPilot(const Rules& rules, Seed seed, int towardsInside, Fixed beyondVerge) {
    return [&tuning = rules.tuning, honest = acePilot(rules, seed), towardsInside,
            beyondVerge](const RaceState& state) {
        const Command keys = honest(state);
        const Car& car = state.cars[0];
        const Surface surface = state.road.surfaceAt(car.distance);
        if (surface.cornerSide == 0 ||
            (surface.curvature == 0 && state.road.cornerFrom(car.distance)->from - car.distance > 40))
            return keys;
        const Fixed lane =
            (vergeLaneOf(surface, tuning) + beyondVerge) * (surface.cornerSide * towardsInside);
        return steered({.accelerate = true, .turbo = keys.turbo}, steeringFor(car, lane, state.road, tuning));
    };
}

} // namespace

std::vector<CircuitChoice> everyCircuit(const Rules& rules) {
    std::vector<CircuitChoice> circuits;
    for (int number = 1; number <= rules.circuitCount(); ++number) {
        for (const Direction direction : base::valuesOf<Direction>) circuits.push_back({number, direction});
    }
    return circuits;
}

std::string labelOf(CircuitChoice circuit) {
    return fmt::format("{}{}", circuit.number, circuit.direction == Direction::Reverse ? "r" : "");
}

RaceSetup timeTrialOn(CircuitChoice circuit, std::size_t model, Seed seed) {
    return {.mode = Mode::Trial, .seed = seed, .models = {model, model}, .circuit = circuit};
}

RaceSetup randomTrial(const Subject& subject, int sample) {
    const int levels = subject.rules.levelCount();
    const auto round = static_cast<std::size_t>(sample / levels);
    RaceSetup setup =
        timeTrialOn({CircuitChoice::random, base::valuesOf<Direction>[round % 2]},
                    (static_cast<std::size_t>(sample) + round / 2) % subject.rules.models.size(),
                    subject.firstSeed + sample);
    setup.level = 1 + sample % levels;
    return setup;
}

double trialSeconds(const Rules& rules, const RaceSetup& setup, Pilot pilot) {
    return secondsOf(playOut(rules, setup, {std::move(pilot)}));
}

double percentSlower(double seconds, double reference) {
    return (seconds / reference - 1) * 100;
}

Pilot botPilot(const Rules& rules, BotSkill skill, Seed seed) {
    // The stream that the first seat's own bot would get.
    Bot bot{.random = base::Random::seeded(static_cast<std::uint64_t>(seed), ~std::uint64_t{0})};
    return [&tuning = rules.tuning, skill, bot](const RaceState& state) mutable {
        return driveBot(bot, skill, state, tuning, 0);
    };
}

Pilot acePilot(const Rules& rules, Seed seed) {
    return botPilot(rules, rules.bots[BotRank::Ace], seed);
}

Pilot neverLiftingPilot(const Rules& rules, Seed seed) {
    return [honest = botPilot(rules, aceWithoutDrift(rules), seed)](const RaceState& state) {
        const Command keys = honest(state);
        // Ace lets go of the wheel to brake hard. This one has no reason to.
        const int side = sign(state.road.surfaceAt(state.cars[0].distance).curvature);
        return steered({.accelerate = true, .turbo = keys.turbo},
                       keys.brake && side != 0 ? side : keys.steering());
    };
}

Pilot neverDriftingPilot(const Rules& rules, Seed seed) {
    return botPilot(rules, aceWithoutDrift(rules), seed);
}

Pilot blindPilot(const Rules& rules, Seed seed) {
    return [honest = acePilot(rules, seed), bare = std::optional<Road>()](const RaceState& state) mutable {
        if (!bare) {
            std::vector<Item> items = state.road.lap(0).items();
            std::erase_if(items, [](const Item& item) { return !isCrossing(item.kind); });
            bare.emplace(Lap(state.road.lap(0).sections(), items));
        }
        RaceState seen = state;
        seen.road = *bare;
        // Their ids are those of the real road.
        seen.cars[0].spentItems.clear();
        return honest(seen);
    };
}

Pilot straightDriftingPilot(const Rules& rules, Seed seed) {
    return [honest = acePilot(rules, seed)](const RaceState& state) {
        constexpr int weaveTicks = 60;
        Command keys = honest(state);
        const Car& car = state.cars[0];
        const Surface surface = state.road.surfaceAt(car.distance);
        const int phase = state.tick % weaveTicks;
        if (surface.cornerSide != 0 || phase > weaveTicks / 3) return keys;
        keys.brake = keys.brake || phase == 2;
        return steered(keys, car.side.lane > 0 ? -1 : 1);
    };
}

Pilot barrierRidingPilot(const Rules& rules, Seed seed) {
    return offRoadPilot(rules, seed, -1, 0.5_fx);
}

Pilot vergeCuttingPilot(const Rules& rules, Seed seed) {
    return offRoadPilot(rules, seed, 1, 0.3_fx);
}

} // namespace pothole::trials
