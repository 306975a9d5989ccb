#include "recorder.hpp"

#include "limits.hpp"
#include "pothole/race/report.hpp"

#include <utility>

namespace pothole::replay {
namespace {

std::int64_t inSteps(base::Fixed value, int stepsPerUnit) {
    return value.raw() / (base::Fixed::scale / stepsPerUnit);
}

int boostOf(const race::Car& car) {
    if (car.turboTicks > 0) return 3;
    if (car.boosterTicks > 0) return 2;
    return car.surgeTicks > 0 ? 1 : 0;
}

void sampleCars(Recording& recording, const race::RaceState& state) {
    for (std::size_t seat = 0; seat < state.cars.size(); ++seat) {
        const race::Car& car = state.cars[seat];
        auto& samples = recording.cars[seat].samples;
        samples[Gauge::Distance].push_back(inSteps(car.distance, stepsPerMetre));
        samples[Gauge::Lane].push_back(inSteps(car.side.lane, stepsPerLane));
        samples[Gauge::Speed].push_back(car.speed.whole());
        samples[Gauge::Hp].push_back(car.hp.value_or(0));
        samples[Gauge::Score].push_back(car.score.total());
        samples[Gauge::Drift].push_back(car.drift.side);
        samples[Gauge::Boost].push_back(boostOf(car));
        samples[Gauge::Air].push_back(car.airTicks);
    }
}

bool goesOnWith(const VehicleTrace& trace, const race::Vehicle& vehicle, int sample) {
    return trace.id == vehicle.id && trace.firstSample + std::ssize(trace.lanes) == sample;
}

void sampleTraffic(Recording& recording, const race::RaceState& state) {
    const int sample = recording.ticks / ticksPerTrafficSample;
    std::vector<VehicleTrace>& traces = recording.traffic;
    for (const race::Vehicle& vehicle : state.traffic) {
        // From the back, where those that are still on the road are.
        auto after = traces.end();
        while (after != traces.begin() && !goesOnWith(*(after - 1), vehicle, sample)) --after;
        VehicleTrace& trace = after != traces.begin()
                                  ? *(after - 1)
                                  : traces.emplace_back(VehicleTrace{vehicle.id, vehicle.kind, sample});
        trace.distances.push_back(inSteps(vehicle.distance, stepsPerMetre));
        trace.lanes.push_back(inSteps(vehicle.lane, stepsPerLane));
    }
}

void restart(Recording& recording, const race::RaceState& state) {
    recording = {recording.rulesVersion, recording.rulesDigest, state};
    for (race::Driver& driver : recording.start.drivers) {
        if (std::holds_alternative<race::KeyScript>(driver)) driver = race::Person{};
    }
    recording.cars.resize(state.cars.size());
    sampleCars(recording, state);
    sampleTraffic(recording, state);
}

/// Whether it might pass a limit before the next hash.
bool isNearlyFull(const Recording& recording) {
    std::size_t keyRuns = race::maxCars * ticksPerHash;
    for (const CarTrace& car : recording.cars) keyRuns += car.keys.changes.size();
    constexpr std::size_t moreTraffic = race::maxVehicles * (ticksPerHash / ticksPerTrafficSample + 1);
    std::size_t trafficSamples = moreTraffic;
    for (const VehicleTrace& vehicle : recording.traffic) trafficSamples += vehicle.lanes.size();
    return recording.ticks >= mostTicksFrom(recording.start) || keyRuns > mostKeyRuns ||
           trafficSamples > mostTrafficSamples || recording.traffic.size() + moreTraffic > mostVehicles;
}

std::optional<race::BotRank> rankOf(const race::Driver& driver) {
    const auto* bot = std::get_if<race::Bot>(&driver);
    return bot != nullptr ? std::optional(bot->rank) : std::nullopt;
}

std::optional<race::BotRank> lastBotIn(const Recording& recording, std::size_t seat) {
    std::optional<race::BotRank> rank = rankOf(recording.start.drivers[seat]);
    for (const Handover& handover : recording.handovers) {
        if (std::cmp_equal(handover.seat, seat)) rank = handover.bot;
    }
    return rank;
}

int lastLapOf(const Recording& recording) {
    return recording.start.road.lastKept() + static_cast<int>(recording.laterLaps.size());
}

} // namespace

Recording startRecording(const race::Rules& rules, const race::RaceState& state) {
    Recording recording{race::rulesVersion, rulesDigest(rules)};
    restart(recording, state);
    return recording;
}

bool leadsTo(const Recording& recording, const race::RaceState& state) {
    return recording.lastTick() == state.tick && recording.cars.size() == state.cars.size() &&
           lastLapOf(recording) == state.road.lastKept();
}

void recordChange(Recording& recording, const race::RaceState& state) {
    if (recording.ticks == 0 || recording.handovers.size() + race::maxCars > mostHandovers)
        restart(recording, state);
    for (std::size_t seat = 0; seat < state.drivers.size(); ++seat) {
        if (rankOf(state.drivers[seat]) == lastBotIn(recording, seat)) continue;
        Handover handover{state.tick, static_cast<int>(seat)};
        if (const auto* bot = std::get_if<race::Bot>(&state.drivers[seat]))
            handover = {handover.afterTicks, handover.seat, bot->rank, bot->manner, bot->form};
        recording.handovers.push_back(handover);
    }
}

void recordTick(Recording& recording, const race::SeatCommands& keys, const race::RaceState& state) {
    if (state.tick == recording.lastTick()) return; // The clock has stopped at race::maxTicks.
    for (std::size_t seat = 0; seat < state.cars.size(); ++seat) {
        CarTrace& trace = recording.cars[seat];
        auto& changes = trace.keys.changes;
        if (changes.empty() || changes.back().keys != keys[seat])
            changes.push_back({recording.lastTick(), keys[seat]});
        if (state.cars[seat].tally.lapStartTick == state.tick) trace.lapTicks.push_back(state.tick);
    }
    while (lastLapOf(recording) < state.road.lastKept())
        recording.laterLaps.push_back(state.road.lap(lastLapOf(recording) + 1));
    ++recording.ticks;
    if (recording.ticks % ticksPerSample == 0) sampleCars(recording, state);
    if (recording.ticks % ticksPerTrafficSample == 0) sampleTraffic(recording, state);
    const bool hashIsDue = recording.ticks % ticksPerHash == 0;
    if (hashIsDue) recording.hashes.push_back(worldHash(state));
    if (recording.laterLaps.size() > mostLaterLaps || (hashIsDue && isNearlyFull(recording)))
        restart(recording, state);
}

void closeRecording(Recording& recording, const race::RaceState& state) {
    sampleCars(recording, state);
    recording.hashes.push_back(worldHash(state));
}

race::SeatCommands keysAfter(const Recording& recording, int ticks) {
    race::SeatCommands keys;
    for (std::size_t seat = 0; seat < recording.cars.size(); ++seat)
        keys[seat] = recording.cars[seat].keys.keysAfter(ticks);
    return keys;
}

} // namespace pothole::replay
