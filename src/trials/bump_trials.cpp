#include "pack_runs.hpp"
#include "pothole/race/bot.hpp"
#include "pothole/race/driving.hpp"
#include "pothole/race/sight.hpp"
#include "pothole/race/standings.hpp"
#include "sampling.hpp"

namespace pothole::trials {

using namespace race;

namespace {

constexpr Fixed jammedSpeed = 20;

// More than any car drives or slides in a tick.
constexpr Fixed longestStep = 1;
constexpr Fixed widestStep = 0.15_fx;

struct Conduct {
    int overlaps = 0;
    int jumps = 0;
    int longestJamTicks = 0;
    bool allFinished = false;
    bool playerHitHard = false;
};

bool overlap(const RaceState& state, const Car& one, const Car& other, const Extent& size) {
    if (!state.isRacing(one) || !state.isRacing(other) || abs(state.gapBetween(one, other)) > 60)
        return false;
    const Fixed metres =
        state.road.gapInLane(one.distance, other.distance, (one.side.lane + other.side.lane) / 2);
    return abs(metres) < size.length * 2 && abs(one.side.lane - other.side.lane) < size.width * 2;
}

bool isHardHitOnPlayer(const Event& event) {
    return event.seat == 0 && event.kind == EventKind::Bump && event.points == 100;
}

/// Every tenth race is on a random circuit, and every tenth on an open road.
RaceSetup contactSample(const Subject& subject, int sample) {
    RaceSetup setup = samplePack(subject, sample, classFor(sample), classFor(sample));
    setup.level = 1 + sample / 10 % subject.rules.levelCount();
    if (sample % 10 == 3) setup.circuit->number = CircuitChoice::random;
    if (sample % 10 == 7) setup.circuit.reset();
    return setup;
}

/// The player's seat is the clean driver: a bot that is not to blame for the hit.
Conduct watchConduct(const Subject& subject, int sample) {
    const Tuning& tuning = subject.rules.tuning;
    session::RaceSession race(subject.rules, startRace(subject.rules, contactSample(subject, sample)));
    const RaceState& state = race.state();
    Conduct conduct;
    std::array<int, maxCars> slowTicks{};
    std::array<std::pair<Fixed, Fixed>, maxCars> before;
    while (!state.isOver() && state.tick < raceTickLimit) {
        for (std::size_t seat = 0; seat < state.cars.size(); ++seat)
            before[seat] = {state.cars[seat].distance, state.cars[seat].side.lane};
        const int ownFaults = state.cars[0].tally.contacts;
        race.advance();
        const bool blameless = state.cars[0].tally.contacts == ownFaults;
        if (blameless && std::ranges::any_of(race.newEvents(), isHardHitOnPlayer))
            conduct.playerHitHard = true;
        for (std::size_t seat = 0; seat < state.cars.size(); ++seat) {
            const Car& car = state.cars[seat];
            const auto [distance, lane] = before[seat];
            if (abs(state.road.gapInLane(distance, car.distance, lane)) > longestStep ||
                abs(car.side.lane - lane) > widestStep)
                ++conduct.jumps;
            for (const Car& other : std::span(state.cars).first(seat))
                conduct.overlaps += overlap(state, car, other, tuning.car) ? 1 : 0;
            const bool slow = state.isRacing(car) && car.repairTicks == 0 &&
                              speedCovering(car.distance - distance) < jammedSpeed;
            slowTicks[seat] = slow ? slowTicks[seat] + 1 : 0;
            conduct.longestJamTicks = std::max(conduct.longestJamTicks, slowTicks[seat]);
        }
    }
    conduct.allFinished = state.isOver();
    return conduct;
}

Finding countFaults(std::string what, const std::vector<Conduct>& races,
                    const std::function<bool(const Conduct&)>& isFaulty) {
    const Share faulty = shareOf(races, std::cref(isFaulty));
    std::string measured = fmt::format("{} of {}", faulty.count, faulty.total);
    if (faulty.count > 0)
        measured += fmt::format(", first in race {}", std::ranges::find_if(races, isFaulty) - races.begin());
    return {std::move(what), "no race", measured, faulty.count == 0};
}

/// The nearest car whose lead lies in that range.
const Car* carWithin(const RaceState& state, Fixed from, Fixed to) {
    const Car& own = state.cars[0];
    const Car* nearest = nullptr;
    for (const Car& other : std::span(state.cars).subspan(1)) {
        const Fixed lead = state.gapBetween(own, other);
        if (state.isRacing(other) && lead > from && lead < to &&
            (nearest == nullptr || abs(lead) < abs(state.gapBetween(own, *nearest))))
            nearest = &other;
    }
    return nearest;
}

/// A foul's keys, or nothing where it drives honestly.
using Foul = std::optional<Command> (*)(const RaceState&, const Tuning&, Command honest);

std::optional<Command> ram(const RaceState& state, const Tuning& tuning, Command honest) {
    const Car* victim = carWithin(state, -6, 25);
    if (victim == nullptr) return std::nullopt;
    return steered(honest, steeringFor(state.cars[0], victim->side.lane, state.road, tuning));
}

std::optional<Command> blockByBraking(const RaceState& state, const Tuning& tuning, Command honest) {
    const Car& own = state.cars[0];
    const Car* victim = carWithin(state, -20, -8);
    if (victim == nullptr || abs(victim->side.lane - own.side.lane) > tuning.car.width * 2 || own.speed < 100)
        return std::nullopt;
    return steered({.brake = true}, honest.steering());
}

Pilot fouling(const Rules& rules, Seed seed, Foul foul) {
    return [&tuning = rules.tuning, honest = botPilot(rules, rules.bots[BotRank::Pro], seed),
            foul](const RaceState& state) {
        const Command keys = honest(state);
        return foul(state, tuning, keys).value_or(keys);
    };
}

/// Until its first repair it drives flat out at whatever costs HP: a car, a lorry, a pile or a buffalo.
std::optional<Command> seekWreck(const RaceState& state, const Tuning& tuning, Command honest) {
    const Car& own = state.cars[0];
    int hpLost = own.tally.contacts;
    for (const ItemKind kind : base::valuesOf<ItemKind>)
        hpLost += tuning.items[kind].damages ? own.tally.hits[kind] : 0;
    if (hpLost >= tuning.hp) return std::nullopt;
    std::optional<Fixed> lane;
    if (const Car* victim = carWithin(state, 0, 60)) lane = victim->side.lane;
    for (const Sighting& thing : lookAround(state, tuning, 0)) {
        if (thing.costsHp && thing.ahead > 0 && thing.ahead < tuning.sight.ahead) lane = thing.lane;
    }
    if (!lane) return std::nullopt;
    return steered({.accelerate = true, .turbo = honest.turbo}, steeringFor(own, *lane, state.road, tuning));
}

double meanPlace(const Subject& subject, Foul foul) {
    return meanOf(measureAll(subject.sample(8, 120), [&](int sample) {
        const RaceSetup setup = samplePack(subject, sample, BotRank::Pro, std::nullopt);
        return placeOf(playOut(subject.rules, setup, {fouling(subject.rules, setup.seed, foul)}), 0);
    }));
}

} // namespace

Findings tryCleanContact(const Subject& subject) {
    const auto races =
        measureAll(subject.sample(24, 2000), [&](int sample) { return watchConduct(subject, sample); });
    const int longestJam = std::ranges::max(races, {}, &Conduct::longestJamTicks).longestJamTicks;
    Finding jams = countFaults("a jam of 3 s, anywhere", races, [](const Conduct& race) {
        return race.longestJamTicks >= 3 * ticksPerSecond;
    });
    jams.measured += fmt::format("; longest {:.1f} s", static_cast<double>(longestJam) / ticksPerSecond);
    const Share hit = shareOf(races, &Conduct::playerHitHard);
    return {countFaults("cars overlap", races, [](const Conduct& race) { return race.overlaps > 0; }),
            countFaults("a car jumps in place", races, [](const Conduct& race) { return race.jumps > 0; }),
            jams,
            countFaults("a car does not finish", races, std::not_fn(&Conduct::allFinished)),
            {"a bot hits a clean driver hard", "under 5% of races", hit.text(), hit.percent() < 5}};
}

Findings tryPackTricks(const Subject& subject) {
    const double honest =
        meanPlace(subject, [](const RaceState&, const Tuning&, Command) -> std::optional<Command> {
            return std::nullopt;
        });
    Findings findings;
    for (const auto& [name, foul] : {std::pair<std::string, Foul>{"ramming", ram},
                                     {"blocking by braking", blockByBraking},
                                     {"seeking a wreck", seekWreck}}) {
        const double place = meanPlace(subject, foul);
        findings.push_back({name, fmt::format("mean place over {:.2f}", honest), fmt::format("{:.2f}", place),
                            place > honest});
    }
    return findings;
}

} // namespace pothole::trials
