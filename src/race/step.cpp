#include "pothole/race/step.hpp"

#include "contact.hpp"
#include "hazards.hpp"
#include "pothole/race/bot.hpp"
#include "pothole/race/driving.hpp"
#include "pothole/race/generator.hpp"
#include "pothole/race/scoring.hpp"
#include "traffic.hpp"

namespace pothole::race {
namespace {

Event eventAt(const Car& car, std::size_t seat, EventKind kind) {
    return {seat, kind, car.distance, car.side.lane};
}

void runDownTimers(Car& car) {
    for (int* ticks : {&car.turboTicks, &car.boosterTicks, &car.slideTicks, &car.blinkTicks}) {
        if (*ticks > 0) --*ticks;
    }
}

void moveCar(RaceState& state, std::size_t seat, Command command, const Tuning& tuning, Events& events) {
    Car& car = state.cars[seat];
    const Surface surface = state.road.surfaceAt(car.distance);
    if (command.turbo && car.turbos > 0 && car.turboTicks == 0) {
        --car.turbos;
        car.turboTicks = tuning.turbo.ticks;
        shove(car, tuning.turbo, surface.terrain, tuning);
        events.push_back(eventAt(car, seat, EventKind::Turbo));
    }
    if (drive(car, command, surface, tuning)) events.push_back(eventAt(car, seat, EventKind::Barrier));
    runDownTimers(car);
    scoreDistance(car, surface.terrain, tuning);
    meetFixedItems(state, seat, surface.terrain, tuning, events);
    if (state.isEndless()) {
        wakeTraffic(state, tuning);
        moveTraffic(state, tuning);
        meetTraffic(state, surface.terrain, tuning, events);
    }
    car.tally.topSpeed = std::max(car.tally.topSpeed, car.speed);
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

/// Keeps the lap behind the car, its own and the next.
void layFreshRoad(RaceState& state, const Rules& rules) {
    const int current = state.cars.front().laps;
    while (state.road.lastKept() <= current) {
        Lap next = generateEndlessLap(rules, state.level, state.seed, state.road.lastKept() + 1,
                                      state.road.lapLength());
        state.road.append(std::move(next));
    }
    state.road.forgetBefore(current - 1);
}

Outcome judge(const RaceState& state) {
    const Car& first = state.cars.front();
    if (state.isEndless()) return first.isWrecked() ? Outcome::Wrecked : Outcome::Unfinished;

    const auto whoWins = [](bool firstDoes, bool secondDoes) {
        if (firstDoes == secondDoes) return firstDoes ? Outcome::Draw : Outcome::Unfinished;
        return firstDoes ? Outcome::FirstWins : Outcome::SecondWins;
    };
    const Car& second = state.cars.back();
    const Outcome byFinish = whoWins(state.hasFinished(first), state.hasFinished(second));
    return byFinish != Outcome::Unfinished ? byFinish : whoWins(second.isWrecked(), first.isWrecked());
}

} // namespace

void step(RaceState& state, const Rules& rules, const Commands& commands, Events& events) {
    if (state.isOver() || state.tick == maxTicks) return;
    ++state.tick;
    const std::size_t earlierEvents = events.size();

    std::array<Position, 2> before;
    for (std::size_t seat = 0; seat < state.cars.size(); ++seat) {
        before[seat] = {state.cars[seat].distance, state.cars[seat].side.lane};
        moveCar(state, seat, commands[seat], rules.tuning, events);
    }
    if (state.cars.size() == 2) {
        resolveContact(state, before, commands, rules.tuning, events);
        updateSlipstreams(state, rules.tuning);
    }
    for (std::size_t seat = 0; seat < state.cars.size(); ++seat) countLap(state, seat, events);
    if (state.laysFreshRoad()) layFreshRoad(state, rules);

    state.outcome = judge(state);
    if (state.isOver()) awardBonuses(state, rules.tuning.score);
    for (Event& event : std::span(events).subspan(earlierEvents)) event.tick = state.tick;
}

Commands askDrivers(RaceState& state, const Rules& rules, const Commands& peopleKeys) {
    Commands commands = peopleKeys;
    if (state.isOver()) return commands;
    for (std::size_t seat = 0; seat < state.drivers.size(); ++seat) {
        Driver& driver = state.drivers[seat];
        if (auto* bot = std::get_if<Bot>(&driver)) {
            commands[seat] = driveBot(*bot, rules.bots[bot->rank], state, rules.tuning, seat);
        } else if (const auto* script = std::get_if<KeyScript>(&driver)) {
            commands[seat] = script->keysAfter(state.tick);
        }
    }
    return commands;
}

} // namespace pothole::race
