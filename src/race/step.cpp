#include "pothole/race/step.hpp"

#include "contact.hpp"
#include "drift.hpp"
#include "hazards.hpp"
#include "help.hpp"
#include "pothole/race/bot.hpp"
#include "pothole/race/circuit_generator.hpp"
#include "pothole/race/driving.hpp"
#include "pothole/race/generator.hpp"
#include "pothole/race/pack.hpp"
#include "pothole/race/scoring.hpp"
#include "traffic.hpp"

namespace pothole::race {
namespace {

constexpr int longestRev = 10 * ticksPerSecond;

void runDownTimers(Car& car) {
    for (int* ticks : {&car.turboTicks, &car.boosterTicks, &car.slideTicks, &car.blinkTicks, &car.surgeTicks,
                       &car.airTicks}) {
        if (*ticks > 0) --*ticks;
    }
}

void fireBoosts(Car& car, const Move& move, bool atGreenLight, const Tuning& tuning, Events& events) {
    const Terrain terrain = move.surface.terrainAt(car.side.lane);
    if (atGreenLight && move.surface.onCircuit && move.keys.accelerate &&
        car.revTicks <= tuning.start.windowTicks) {
        surge(car, tuning.start.shove, tuning.start.ticks, terrain, tuning);
        events.push_back(eventAt(car, move.seat, EventKind::StartBoost));
    }
    if (move.keys.turbo && car.turbos > 0 && car.turboTicks == 0) {
        --car.turbos;
        car.turboTicks = tuning.turbo.ticks;
        shove(car, tuning.turbo, terrain, tuning);
        events.push_back(eventAt(car, move.seat, EventKind::Turbo));
    }
}

void moveCar(RaceState& state, const Move& move, const Tuning& tuning, Events& events) {
    Car& car = state.cars[move.seat];
    const auto report = [&](EventKind kind, int points = 0) {
        events.emplace_back(eventAt(car, move.seat, kind)).points = points;
    };
    fireBoosts(car, move, state.tick == 1, tuning, events);
    const bool landing = car.airTicks == 1;
    const int stepBefore = driftStep(car.drift, tuning.drift);
    const bool wasDrifting = car.isDrifting();
    const DriveResult result = driveTick(car, move.keys, move.surface, tuning);
    if (result.hitBarrier) report(EventKind::Barrier);
    if (result.boostStep > 0) report(EventKind::DriftBoost, result.boostStep);
    if (car.isDrifting() && !wasDrifting) report(EventKind::Drift);
    if (const int step = driftStep(car.drift, tuning.drift); step > stepBefore)
        report(EventKind::DriftStep, step);
    runDownTimers(car);
    if (landing) report(EventKind::Landing);
    scoreDistanceOn(car, move.surface, tuning);
    meetFixedItems(state, move, tuning, events);

    const bool wasWet = !landing && move.surface.isFloodedAt(move.from.lane);
    if (!wasWet && !car.isAirborne() && state.road.surfaceAt(car.distance).isFloodedAt(car.side.lane))
        report(EventKind::Splash);
    if (stepBefore > 0 && !car.isDrifting() && result.boostStep == 0) report(EventKind::DriftSpill);
}

/// A car that has lost its last HP stops, and after a while goes on as new.
void repair(Car& car, std::size_t seat, const Tuning& tuning, Events& events) {
    if (!car.isWrecked()) return;
    if (car.repairTicks == 0) {
        car.repairTicks = tuning.repairTicks;
        car.blinkTicks = tuning.repairTicks + tuning.blinkTicks;
    } else if (--car.repairTicks == 0) {
        car.hp = tuning.hp;
        events.push_back(eventAt(car, seat, EventKind::Repaired));
    }
}

void countLap(RaceState& state, std::size_t seat, Events& events) {
    Car& car = state.cars[seat];
    if (car.distance < state.road.lapStart(car.laps + 1)) return;
    ++car.laps;
    Tally& tally = car.tally;
    tally.lastLapTicks = state.tick - tally.lapStartTick;
    tally.lapStartTick = state.tick;
    tally.bestLapTicks = std::min(tally.lastLapTicks, tally.bestLapTicks.value_or(maxTicks));
    events.push_back(eventAt(car, seat, EventKind::Lap));
    if (state.hasFinished(car)) {
        events.push_back(eventAt(car, seat, EventKind::Finish));
    } else {
        car.turbos = 1;
    }
}

/// Keeps the lap behind the leader, its own and the next.
void layFreshRoad(RaceState& state, const Rules& rules) {
    const int current = std::ranges::max_element(state.cars, {}, &Car::laps)->laps;
    while (state.road.lastKept() <= current) {
        const int next = state.road.lastKept() + 1;
        state.road.append(
            state.circuit ? withFreshTraffic(rules, state.road.lap(current), state.level, state.seed, next)
                          : generateEndlessLap(rules, state.level, state.seed, next, state.road.lapLength()));
    }
    state.road.forgetBefore(current - 1);
}

Outcome judgeDuel(const RaceState& state) {
    const auto whoWins = [](bool firstDoes, bool secondDoes) {
        if (firstDoes == secondDoes) return firstDoes ? Outcome::Draw : Outcome::Unfinished;
        return firstDoes ? Outcome::FirstWins : Outcome::SecondWins;
    };
    const Car& first = state.cars.front();
    const Car& second = state.cars.back();
    const Outcome byFinish = whoWins(state.hasFinished(first), state.hasFinished(second));
    return byFinish != Outcome::Unfinished ? byFinish : whoWins(second.isWrecked(), first.isWrecked());
}

/// A lone player may always finish. Several do not wait long for their slowest.
bool hasClosed(const RaceState& state, const PackTuning& tuning) {
    return state.playerCount() > 1 && std::ranges::any_of(state.cars, [&](const Car& car) {
               return state.tick - state.finishTick(car).value_or(state.tick) >= tuning.closingTicks;
           });
}

Outcome judge(const RaceState& state, const Tuning& tuning) {
    if (state.format().ending == Ending::Duel) return judgeDuel(state);
    if (hasClosed(state, tuning.pack)) return Outcome::Finished;
    if (std::ranges::any_of(state.cars, [&](const Car& car) { return state.isRacing(car); }))
        return Outcome::Unfinished;
    return state.isEndless() ? Outcome::Wrecked : Outcome::Finished;
}

} // namespace

void stepSeats(RaceState& state, const Rules& rules, const SeatCommands& commands, Events& events) {
    if (state.isOver() || state.tick == maxTicks) return;
    ++state.tick;
    const std::size_t earlierEvents = events.size();
    const Format& format = state.format();
    const Tuning& tuning = rules.tuning;

    const Moves moves(state, commands);
    for (const Move& move : moves) moveCar(state, move, tuning, events);
    if (state.hasTraffic()) {
        wakeTraffic(state, tuning);
        moveTraffic(state, tuning);
        for (const Move& move : moves) meetTraffic(state, move, tuning, events);
    }
    for (Car& car : state.cars) car.tally.topSpeed = std::max(car.tally.topSpeed, car.speed);
    resolveContacts(state, moves, tuning, events);
    updateSlipstreams(state, moves, tuning);
    for (const Move& move : moves) {
        countLap(state, move.seat, events);
        if (format.ending == Ending::AllFinish) repair(state.cars[move.seat], move.seat, tuning, events);
    }
    if (state.laysFreshRoad()) layFreshRoad(state, rules);

    state.outcome = judge(state, tuning);
    if (state.isOver()) awardBonuses(state, tuning.score);
    for (Event& event : std::span(events).subspan(earlierEvents)) event.tick = state.tick;
}

SeatCommands askSeats(RaceState& state, const Rules& rules, const SeatCommands& peopleKeys) {
    SeatCommands commands = peopleKeys;
    if (state.isOver()) return commands;
    for (std::size_t seat = 0; seat < state.drivers.size(); ++seat) {
        if (!state.isRacing(state.cars[seat])) continue;
        Driver& driver = state.drivers[seat];
        if (auto* bot = std::get_if<Bot>(&driver)) {
            commands[seat] = driveBot(*bot, skillOf(*bot, rules), state, rules.tuning, seat);
        } else if (const auto* script = std::get_if<KeyScript>(&driver)) {
            commands[seat] = script->keysAfter(state.tick);
        } else if (state.cars[seat].help.any()) {
            commands[seat] = withHelp(commands[seat], state, state.cars[seat], rules.tuning);
        }
    }
    return commands;
}

void revOnGrid(RaceState& state, std::size_t seat, bool throttle, int ticks) {
    if (state.tick > 0 || !state.road.isCircuit()) return;
    int& held = state.cars.at(seat).revTicks;
    held = throttle ? std::min(held + ticks, longestRev) : 0;
}

void step(RaceState& state, const Rules& rules, const Commands& commands, Events& events) {
    stepSeats(state, rules, {commands[0], commands[1]}, events);
}

Commands askDrivers(RaceState& state, const Rules& rules, const Commands& peopleKeys) {
    const SeatCommands commands = askSeats(state, rules, {peopleKeys[0], peopleKeys[1]});
    return {commands[0], commands[1]};
}

} // namespace pothole::race
