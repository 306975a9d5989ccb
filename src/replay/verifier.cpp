#include "verifier.hpp"

#include "base/digest_field.hpp"
#include "pothole/base/error.hpp"
#include "pothole/base/text.hpp"
#include "pothole/race/circuit_generator.hpp"
#include "pothole/race/generator.hpp"
#include "pothole/race/report.hpp"
#include "pothole/race/setup.hpp"
#include "pothole/race/step.hpp"
#include "recorder.hpp"

namespace pothole::replay {
namespace {

void requireInstalledModels(const race::RaceState& start, const race::Rules& rules) {
    for (std::size_t seat = 0; seat < start.cars.size(); ++seat) {
        const race::CarModel& model = start.cars[seat].model;
        if (std::ranges::count(rules.models, model) == 0) {
            base::fail(R"(car {} is not the game's own model "{}")", seat + 1, base::excerpt(model.name));
        }
    }
}

/// The file's start only has to agree with it.
race::RaceState freshGrid(const race::RaceState& start, const race::Rules& rules) {
    race::RaceState grid = startRace(rules, setupOf(start, rules));
    for (std::size_t seat = 0; seat < start.cars.size(); ++seat) {
        revOnGrid(grid, seat, true, start.cars[seat].revTicks);
        if (grid.cars.at(seat) != start.cars[seat] || grid.drivers.at(seat) != start.drivers[seat])
            base::fail("car {} does not start as the rules have it", seat + 1);
    }
    if (grid != start) base::fail("the race does not start as the rules have it");
    return grid;
}

race::Driver driverAfter(const Handover& handover) {
    if (!handover.bot) return race::Person{};
    return race::Bot{.rank = *handover.bot, .manner = handover.manner, .form = handover.form};
}

void requireBotsKeys(race::RaceState& state, const race::Rules& rules, const race::SeatCommands& keys) {
    const race::SeatCommands asked = askSeats(state, rules, keys);
    for (std::size_t seat = 0; seat < state.cars.size(); ++seat) {
        if (std::holds_alternative<race::Bot>(state.drivers[seat]) && asked[seat] != keys[seat])
            base::fail("the keys of car {} at tick {} are not its bot's", seat + 1, state.tick + 1);
    }
}

/// Returns what a recorder makes of it, and leaves `state` at the end.
Recording playAgain(const Recording& recording, race::RaceState& state, const race::Rules& rules,
                    const Pulse& pulse) {
    Recording again = startRecording(rules, state);
    auto handover = recording.handovers.begin();
    race::Events events;
    for (int ticks = 1;; ++ticks) {
        for (; handover != recording.handovers.end() && handover->afterTicks == state.tick; ++handover)
            seatDriver(state, static_cast<std::size_t>(handover->seat), driverAfter(*handover));
        if (ticks > recording.ticks) break;
        if (state.isOver()) base::fail("the keys go on after the race's time is up, at tick {}", state.tick);
        const race::SeatCommands keys = keysAfter(recording, state.tick);
        requireBotsKeys(state, rules, keys);
        events.clear();
        stepSeats(state, rules, keys, events);
        recordTick(again, keys, state);
        if (ticks % ticksPerHash != 0) continue;
        if (pulse) pulse();
        if (worldHash(state) != recording.hashes[static_cast<std::size_t>(ticks / ticksPerHash) - 1]) {
            base::fail("the keys from tick {} to {} do not lead to the recorded hash",
                       state.tick - ticksPerHash + 1, state.tick);
        }
    }
    closeRecording(again, state);
    return again;
}

void requireSameTraces(const Recording& recording, const Recording& again) {
    if (recording.laterLaps != again.laterLaps) base::fail("the road is not the one that its set-up names");
    for (std::size_t seat = 0; seat < recording.cars.size(); ++seat) {
        if (recording.cars[seat].lapTicks != again.cars[seat].lapTicks)
            base::fail("the lap times of car {} are not the true ones", seat + 1);
        if (recording.cars[seat] != again.cars[seat])
            base::fail("the positions of car {} are not the true ones", seat + 1);
    }
    if (recording.traffic != again.traffic) base::fail("the positions of the traffic are not the true ones");
}

void check(const Replay& replay, const race::Rules& rules, const Pulse& pulse,
           std::optional<race::RaceState>& end) {
    const Recording& recording = replay.recording;
    if (!isOfTheseRules(recording, rules)) {
        base::fail("was recorded under other rules (version {}, digest {}) than the installed ones (version "
                   "{}, digest {}), so it can be watched but is not verifiable",
                   recording.rulesVersion, base::digestText(recording.rulesDigest), race::rulesVersion,
                   base::digestText(rulesDigest(rules)));
    }
    if (const std::string broken = brokenSeal(replay.seals, recording); !broken.empty())
        throw base::Error(broken);
    const race::RaceState& start = recording.start;
    requireInstalledModels(start, rules);
    if (!start.trackName && !isStockRoad(start, rules))
        base::fail("the road is not the one that its set-up names");

    race::RaceState state = start.tick == 0 ? freshGrid(start, rules) : start;
    const Recording again = playAgain(recording, state, rules, pulse);
    end = state;
    if (recording.hashes != again.hashes) base::fail("the last keys do not lead to the recorded hash");
    if (const std::string falsehood = falsehoodIn(replay.claim, state); !falsehood.empty())
        throw base::Error(falsehood);
    requireSameTraces(recording, again);
}

} // namespace

bool isOfTheseRules(const Recording& recording, const race::Rules& rules) {
    return recording.rulesVersion == race::rulesVersion && recording.rulesDigest == rulesDigest(rules);
}

bool isStockRoad(const race::RaceState& state, const race::Rules& rules) {
    if (state.trackName || (state.circuit && state.circuit->number > rules.circuitCount())) return false;
    std::optional<race::Lap> circuit;
    if (state.circuit) circuit = circuitTrack(rules, *state.circuit, state.level, state.seed).lap();
    const auto stockLap = [&](int index) {
        if (!state.isEndless()) return circuit ? *circuit : generateRaceLap(rules, state.level, state.seed);
        return circuit ? withFreshTraffic(rules, *circuit, state.level, state.seed, index)
                       : generateEndlessLap(rules, state.level, state.seed, index, rules.layout.endlessLap);
    };
    for (int index = state.road.firstKept(); index <= state.road.lastKept(); ++index) {
        if (state.road.lap(index) != stockLap(index)) return false;
    }
    return true;
}

Verdict verify(const Replay& replay, const race::Rules& rules, const Pulse& pulse) {
    Verdict verdict;
    try {
        check(replay, rules, pulse, verdict.end);
    } catch (const base::Error& error) {
        verdict.problem = error.what();
    }
    return verdict;
}

} // namespace pothole::replay
