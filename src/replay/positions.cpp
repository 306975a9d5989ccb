#include "positions.hpp"

#include "recorder.hpp"

namespace pothole::replay {
namespace {

using base::Fixed;

Fixed fromSteps(std::int64_t steps, int stepsPerUnit) {
    return Fixed::fromRaw(steps * (Fixed::scale / stepsPerUnit));
}

/// A moment between two samples.
struct Between {
    std::size_t sample = 0;
    int ticksOn = 0;
    int ticksApart = 1;

    int latest(const Series& series) const { return static_cast<int>(series[sample]); }

    /// From this sample to the next, or nothing after the last.
    Fixed step(const Series& series, int stepsPerUnit) const {
        return sample + 1 < series.size() ? fromSteps(series[sample + 1] - series[sample], stepsPerUnit) : 0;
    }

    Fixed value(const Series& series, int stepsPerUnit) const {
        return fromSteps(series[sample], stepsPerUnit) + step(series, stepsPerUnit) * ticksOn / ticksApart;
    }
};

Between betweenCarSamples(const Recording& recording, int ticks) {
    const auto sample = static_cast<std::size_t>(ticks / ticksPerSample);
    if (ticks == recording.ticks) return {sample + 1};
    const int ticksOn = ticks % ticksPerSample;
    return {sample, ticksOn, std::min(ticksPerSample, recording.ticks - (ticks - ticksOn))};
}

void poseLaps(race::Car& car, const race::Car& atStart, const std::vector<int>& lapTicks, int tick) {
    const auto done = static_cast<std::size_t>(std::ranges::upper_bound(lapTicks, tick) - lapTicks.begin());
    const auto startOfLap = [&](std::size_t lap) {
        return lap > 0 ? lapTicks[lap - 1] : atStart.tally.lapStartTick;
    };
    car.laps = atStart.laps + static_cast<int>(done);
    car.tally.lapStartTick = startOfLap(done);
    car.tally.lastLapTicks = done > 0 ? std::max(0, startOfLap(done) - startOfLap(done - 1)) : 0;
}

void poseJump(race::Car& car, const Series& air, const Between& now) {
    std::size_t first = now.sample;
    while (first > 0 && air[first - 1] > air[first]) --first;
    car.airTicks = std::max(0, now.latest(air) - now.ticksOn);
    car.flightTicks = static_cast<int>(air[first]);
}

void poseCar(race::Car& car, const CarTrace& trace, const Between& now) {
    const auto& samples = trace.samples;
    car.distance = now.value(samples[Gauge::Distance], stepsPerMetre);
    car.speed = now.value(samples[Gauge::Speed], 1);
    car.side = {.lane = now.value(samples[Gauge::Lane], stepsPerLane),
                .speed =
                    now.step(samples[Gauge::Lane], stepsPerLane) * race::ticksPerSecond / ticksPerSample};
    if (car.hp) car.hp = now.latest(samples[Gauge::Hp]);
    car.score = {.points = now.latest(samples[Gauge::Score])};
    car.drift = {.side = now.latest(samples[Gauge::Drift])};
    const int boost = now.latest(samples[Gauge::Boost]);
    car.surgeTicks = boost == 1 ? 1 : 0;
    car.boosterTicks = boost == 2 ? 1 : 0;
    car.turboTicks = boost == 3 ? 1 : 0;
    car.slideTicks = car.blinkTicks = 0;
    poseJump(car, samples[Gauge::Air], now);
}

/// Cars that finish in one tick go by distances too fine for the samples, so a hair's breadth puts them in
/// order.
void settleDeadHeats(race::RaceState& state, const std::vector<int>& standings) {
    for (std::size_t seat = 0; seat < state.cars.size(); ++seat) {
        const auto carsBehind = standings.end() - std::ranges::find(standings, static_cast<int>(seat));
        if (state.hasFinished(state.cars[seat])) state.cars[seat].distance += Fixed::fromRaw(carsBehind);
    }
}

void poseTraffic(race::RaceState& state, const Recording& recording, int ticks) {
    state.traffic.clear();
    for (const VehicleTrace& trace : recording.traffic) {
        const int sample = ticks / ticksPerTrafficSample - trace.firstSample;
        if (sample < 0 || sample >= std::ssize(trace.lanes)) continue;
        if (state.traffic.size() == race::maxVehicles) break;
        Between now{static_cast<std::size_t>(sample), ticks % ticksPerTrafficSample, ticksPerTrafficSample};
        // After its last sample it keeps its pace.
        if (sample > 0 && sample + 1 == std::ssize(trace.lanes))
            now = {now.sample - 1, now.ticksOn + now.ticksApart, now.ticksApart};
        const Fixed lane = now.value(trace.lanes, stepsPerLane);
        state.traffic.push_back({.id = trace.id,
                                 .kind = trace.kind,
                                 .distance = now.value(trace.distances, stepsPerMetre),
                                 .lane = lane,
                                 .targetLane = lane});
    }
}

} // namespace

race::RaceState stateFromPositions(const Replay& replay, const race::Rules& rules, int tick) {
    race::RaceState state = replay.recording.start;
    for (race::Car& car : state.cars)
        car.model.name = rules.models[rules.findModel(car.model.name).value_or(0)].name;
    poseFromPositions(state, replay, tick);
    return state;
}

void poseFromPositions(race::RaceState& state, const Replay& replay, int tick) {
    const Recording& recording = replay.recording;
    const race::RaceState& start = recording.start;
    while (state.road.lastKept() - start.road.lastKept() < std::ssize(recording.laterLaps)) {
        state.road.append(
            recording.laterLaps[static_cast<std::size_t>(state.road.lastKept() - start.road.lastKept())]);
    }
    state.tick = tick;
    state.outcome = tick == recording.lastTick() ? replay.claim.outcome : race::Outcome::Unfinished;
    const int ticks = tick - start.tick;
    const Between now = betweenCarSamples(recording, ticks);
    for (std::size_t seat = 0; seat < state.cars.size(); ++seat) {
        race::Car& car = state.cars[seat];
        poseCar(car, recording.cars[seat], now);
        poseLaps(car, start.cars[seat], recording.cars[seat].lapTicks, tick);
        car.repairTicks = car.isWrecked() && state.format().ending == race::Ending::AllFinish ? 1 : 0;
    }
    settleDeadHeats(state, replay.claim.standings);
    poseTraffic(state, recording, ticks);
}

std::optional<int> tickOfPassing(const Recording& recording, std::size_t seat, Fixed distance) {
    const Series& distances = recording.cars[seat].samples[Gauge::Distance];
    const auto beyond = std::ranges::find_if(
        distances, [&](std::int64_t steps) { return fromSteps(steps, stepsPerMetre) >= distance; });
    if (beyond == distances.begin() || beyond == distances.end()) return std::nullopt;
    const Fixed from = fromSteps(*(beyond - 1), stepsPerMetre);
    const std::int64_t ticksOn =
        (distance - from).raw() * ticksPerSample / (fromSteps(*beyond, stepsPerMetre) - from).raw();
    return recording.start.tick +
           static_cast<int>((beyond - 1 - distances.begin()) * ticksPerSample + ticksOn);
}

race::Events eventsBetween(const race::RaceState& before, const race::RaceState& after) {
    race::Events events;
    for (std::size_t seat = 0; seat < after.cars.size(); ++seat) {
        const race::Car& was = before.cars[seat];
        const race::Car& car = after.cars[seat];
        const auto add = [&](race::EventKind kind) {
            events.push_back({seat, kind, car.distance, car.side.lane, 0, after.tick});
        };
        if (car.hp < was.hp) add(race::EventKind::HpLost);
        if (car.laps > was.laps) add(race::EventKind::Lap);
        if (after.hasFinished(car) && !before.hasFinished(was)) add(race::EventKind::Finish);
    }
    return events;
}

} // namespace pothole::replay
