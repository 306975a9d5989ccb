#include "network_trial.hpp"

#include "pothole/race/report.hpp"
#include "pothole/race/step.hpp"
#include "replay/recorder.hpp"

namespace pothole::online::lab {
namespace {

std::int64_t finishingTicks(const race::RaceState& end) {
    std::int64_t ticks = 0;
    for (const race::Car& car : end.cars) ticks += end.finishTick(car).value_or(end.tick);
    return ticks;
}

race::RaceState racedOffline(race::RaceState grid, const race::Rules& rules) {
    for (const std::size_t seat : peopleOf(grid)) seatDriver(grid, seat, race::Bot{});
    session::RaceSession session(rules, std::move(grid));
    session.runTo(longestRace);
    return session.state();
}

std::int64_t eventsIn(const replay::Recording& recording, const race::Rules& rules) {
    race::RaceState state = recording.start;
    race::Events events;
    while (state.tick < recording.ticks) stepSeats(state, rules, keysAfter(recording, state.tick), events);
    return std::ssize(events);
}

void countKeys(Figures& figures, const Watched& watched, const race::KeyScript& applied) {
    for (std::size_t index = 1; index < watched.pressed.size(); ++index) {
        const race::Command keys = watched.pressed[index];
        if (keys == watched.pressed[index - 1]) continue;
        const auto isAppliedAfter = [&](int ticks) {
            return applied.keysAfter(static_cast<int>(index) + ticks) == keys;
        };
        ++figures.keyChanges;
        if (!isAppliedAfter(0) && !isAppliedAfter(1) && !isAppliedAfter(2)) ++figures.keyChangesLate;
    }
}

/// Of those that can only happen once in a race: a finish, a start boost, or the effect of a fixed item.
int repeatsIn(const race::Events& events) {
    using enum race::EventKind;
    constexpr std::array once{Finish, StartBoost, Booster, Pothole, BigPothole, Oil, SnowPile};
    std::map<std::tuple<std::size_t, race::EventKind, std::optional<race::ItemId>>, int> counts;
    int repeats = 0;
    for (const race::Event& event : events) {
        if (std::ranges::count(once, event.kind) > 0 && ++counts[{event.seat, event.kind, event.item}] > 1)
            ++repeats;
    }
    return repeats;
}

void addErrors(Figures& figures, const Watched& watched, const replay::Recording& truth,
               std::size_t ownSeat) {
    for (const auto& [tick, places] : watched.shownPlaces) {
        const auto sample = static_cast<std::size_t>(tick / replay::ticksPerSample);
        for (std::size_t seat = 0; seat < places.size() && tick <= truth.ticks; ++seat) {
            const replay::CarTrace& car = truth.cars[seat];
            if (seat == ownSeat || (!car.lapTicks.empty() && tick > car.lapTicks.back())) continue;
            const auto read = [&](replay::Gauge gauge) {
                return base::Fixed(static_cast<int>(car.samples[gauge][sample]));
            };
            figures.rivalErrors.push_back(
                lanesOf(places[seat].first - read(replay::Gauge::Distance) / replay::stepsPerMetre,
                        places[seat].second - read(replay::Gauge::Lane) / replay::stepsPerLane));
        }
    }
}

void addMachine(Figures& figures, const Machine& machine, const storage::Run& served) {
    const Watched& watched = machine.watched;
    const std::size_t seat = machine.race()->localSeats().front();
    countKeys(figures, watched, served.replay->cars[seat].keys);
    addErrors(figures, watched, *served.replay, seat);
    figures.ticksIgnoringKeys += watched.ticksIgnoringKeys;
    figures.stalledFrames += std::max(watched.framesBehind, watched.framesWithoutTick);
    figures.eventsShown += std::ssize(watched.events);
    figures.eventsShownTwice += repeatsIn(watched.events);
    std::ranges::copy(watched.rivalCorrections, std::back_inserter(figures.rivalCorrections));
    figures.largestShownStep = std::max(figures.largestShownStep, watched.largestShownStep);
}

} // namespace

float quantileOf(std::vector<float>& values, double share) {
    if (values.empty()) return 0;
    const auto at =
        values.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(values.size() - 1));
    std::ranges::nth_element(values, at);
    return *at;
}

Plan shortRace() {
    std::vector<std::string> warnings;
    const race::Track oval = race::parseTrack(R"({"format": 2, "name": "Oval",
        "sections": [{"length": 130}, {"length": 140, "turn": 180}, {"length": 130}, {"length": 140, "turn": 180}],
        "items": [{"kind": "pothole", "at": 70, "lane": 0.5}, {"kind": "booster", "at": 100, "lane": -0.5},
                  {"kind": "oil", "at": 200, "lane": 1}, {"kind": "ramp", "at": 310},
                  {"kind": "traffic", "at": 350, "lane": -1.5}, {"kind": "big_pothole", "at": 390, "lane": 1}]})",
                                              "oval", warnings);
    return {.courses = {{.track = oval}}, .laps = 1};
}

void addRace(Figures& figures, const race::Rules& rules, const Conditions& conditions, Plan plan,
             race::Seed seed) {
    using namespace std::chrono_literals;
    constexpr int players = race::maxCars;
    plan.seed = seed;
    Meeting meeting(rules, {std::move(plan), players}, static_cast<std::uint64_t>(seed));
    auto random = base::Random::seeded(static_cast<std::uint64_t>(seed), 1);
    std::vector<const Machine*> machines;
    std::vector<std::pair<std::shared_ptr<Wire>, Time>> outages;
    for (int number = 0; number < players; ++number) {
        const auto wire = meeting.newWire(conditions.quality);
        if (number == 0 && conditions.firstRoundTrip > 0) wire->quality.roundTrip = conditions.firstRoundTrip;
        if (conditions.hasBadClocks) wire->clockErrorPercent = number == 0 ? -1 : number % 2;
        if (conditions.hasOutages) outages.emplace_back(wire, 1ms * random.between(2000, 14'000));
        machines.push_back(&meeting.join(requestOf("Pro", number), wire));
    }
    const bool hasEnded = meeting.runUntil([&] {
        const Time now = meeting.network.now();
        for (const auto& [wire, from] : outages) wire->isDown = now >= from && now < from + 2s;
        return std::ranges::all_of(machines,
                                   [](const Machine* machine) { return machine->result() != nullptr; });
    });
    ++figures.races;
    if (!hasEnded) return;

    const storage::Run& served = meeting.results.at(0);
    const std::string line = resultLine(served.state);
    const auto agrees = [&](const Machine* machine) {
        return machine->race()->statesReceived() == 0 && resultLine(machine->result()->state) == line;
    };
    if (served.state.isOver() && std::ranges::all_of(machines, agrees)) ++figures.racesAgreed;
    const auto measured = std::span(machines).subspan(conditions.firstRoundTrip > 0 ? 1 : 0);
    for (const Machine* machine : measured) addMachine(figures, *machine, served);
    figures.trueEvents += eventsIn(*served.replay, rules) * std::ssize(measured);
    figures.onlineTicks += finishingTicks(served.state);
    figures.offlineTicks += finishingTicks(racedOffline(served.replay->start, rules));
}

} // namespace pothole::online::lab
