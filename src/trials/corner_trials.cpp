#include "circuit_runs.hpp"
#include "pothole/race/driving.hpp"
#include "sampling.hpp"

namespace pothole::trials {

using namespace race;

namespace {

using CircuitPilot = Pilot (*)(const Rules&, Seed);

/// One driver's times on one circuit: each model in turn, from the first.
std::vector<double> timesOf(const Subject& subject, CircuitChoice circuit, CircuitPilot makePilot) {
    const Rules& rules = subject.rules;
    return measureAll(subject.sample(1, static_cast<int>(rules.models.size())), [&](int model) {
        const Seed seed = subject.firstSeed + model;
        return trialSeconds(rules, timeTrialOn(circuit, static_cast<std::size_t>(model), seed),
                            makePilot(rules, seed));
    });
}

std::vector<CircuitChoice> circuitsTried(const Subject& subject) {
    if (subject.scale == Scale::Full) return everyCircuit(subject.rules);
    return {{1}, {3, Direction::Reverse}, {6}, {9}, {12, Direction::Reverse}};
}

Finding judgeCorners(const Subject& subject, CircuitChoice circuit) {
    const double ace = meanOf(timesOf(subject, circuit, acePilot));
    const double flatOut = percentSlower(meanOf(timesOf(subject, circuit, neverLiftingPilot)), ace);
    const double noDrift = percentSlower(meanOf(timesOf(subject, circuit, neverDriftingPilot)), ace);
    const std::vector<double> blindTimes = timesOf(subject, circuit, blindPilot);
    const double blind = percentSlower(meanOf(blindTimes), ace);
    const auto medals = circuitTrack(subject.rules, circuit, 1, 1).medalSeconds;
    const bool missesGold = medals && std::ranges::min(blindTimes) > toDouble((*medals)[Medal::Gold]);
    const double lap = ace / standardLaps;
    return {fmt::format("{}: lap, flat out, no drift, blind", labelOf(circuit)), "30-50 s, 6+, 2-6, 4+%",
            fmt::format("{:.1f} s, {:+.1f}, {:+.1f}, {:+.1f}%{}", lap, flatOut, noDrift, blind,
                        missesGold ? "" : " and gold"),
            lap >= 30 && lap <= 50 && flatOut >= 6 && noDrift >= 2 && noDrift <= 6 && blind >= 4 &&
                missesGold};
}

/// Ace's time from the start of a hairpin to its end, on a flying lap of a stadium.
double hairpinSeconds(const Rules& rules, Weather weather) {
    const Section straight{.length = 400, .weather = weather};
    const Section hairpin{.length = 125.66_fx, .weather = weather, .turn = 180};
    const RaceSetup setup{.mode = Mode::Trial,
                          .laps = 1,
                          .track = Track{.sections = {straight, hairpin, straight, hairpin}},
                          .drivers = {Bot{.rank = BotRank::Ace}}};
    int ticks = 0;
    playOut(rules, setup, {}, raceTickLimit, [&](const RaceState& state) {
        const Fixed into = state.cars[0].distance - straight.length;
        if (into >= 0 && into < hairpin.length) ++ticks;
    });
    return static_cast<double>(ticks) / ticksPerSecond;
}

/// Whether each lap of a race kept off the verge.
std::vector<int> cleanLapsOfHuman(const Subject& subject, int sample) {
    const Rules& rules = subject.rules;
    const Seed seed = subject.firstSeed + sample;
    std::vector<int> clean(standardLaps, 1);
    playOut(rules, timeTrialOn({1}, static_cast<std::size_t>(sample) % rules.models.size(), seed),
            {humanPilot(rules, seed)}, raceTickLimit, [&](const RaceState& state) {
                const Car& car = state.cars[0];
                if (!state.isOver() && isOffRoad(car, state.road.surfaceAt(car.distance), rules.tuning))
                    clean[static_cast<std::size_t>(car.laps)] = 0;
            });
    return clean;
}

} // namespace

Findings tryCorners(const Subject& subject) {
    Findings findings;
    for (const CircuitChoice circuit : circuitsTried(subject))
        findings.push_back(judgeCorners(subject, circuit));
    const double dry = hairpinSeconds(subject.rules, Weather::Clear);
    const double snow = hairpinSeconds(subject.rules, Weather::Snowfall);
    findings.push_back(
        {"a hairpin in snowfall", "at least 20% slower",
         fmt::format("{:.0f}% less speed: {:.2f} s against {:.2f} s", (1 - dry / snow) * 100, snow, dry),
         dry / snow <= 0.8});
    return findings;
}

Findings tryCornerTricks(const Subject& subject) {
    const std::vector<CircuitChoice> circuits = circuitsTried(subject);
    std::vector<double> honest;
    honest.reserve(circuits.size());
    for (const CircuitChoice circuit : circuits)
        honest.push_back(meanOf(timesOf(subject, circuit, acePilot)));

    Findings findings;
    for (const auto& [name, makePilot] :
         {std::pair<std::string, CircuitPilot>{"drifting on straights", straightDriftingPilot},
          {"riding the barrier", barrierRidingPilot},
          {"cutting over the verge", vergeCuttingPilot}}) {
        std::vector<double> lost;
        lost.reserve(circuits.size());
        for (std::size_t i = 0; i < circuits.size(); ++i)
            lost.push_back(percentSlower(meanOf(timesOf(subject, circuits[i], makePilot)), honest[i]));
        const auto [least, most] = std::ranges::minmax(lost);
        findings.push_back(
            {name, "slower on every circuit", fmt::format("{:+.1f} to {:+.1f}%", least, most), least > 0});
    }
    return findings;
}

Findings tryBeginners(const Subject& subject) {
    const Rules& rules = subject.rules;
    std::vector<int> laps;
    for (const std::vector<int>& race :
         measureAll(subject.sample(12, 120), [&](int sample) { return cleanLapsOfHuman(subject, sample); })) {
        laps.insert(laps.end(), race.begin(), race.end());
    }
    const Share clean = shareOf(laps, [](int isClean) { return isClean != 0; });

    const std::vector<CircuitChoice> circuits = everyCircuit(rules);
    const int models = subject.sample(1, static_cast<int>(rules.models.size()));
    const auto clumsy = measureAll(static_cast<int>(circuits.size()) * models, [&](int sample) {
        return playOut(rules,
                       timeTrialOn(circuits[static_cast<std::size_t>(sample / models)],
                                   static_cast<std::size_t>(sample % models), subject.firstSeed),
                       {clumsyPilot()});
    });
    const Share finished = shareOf(clumsy, &RaceState::isOver);
    const auto [quickest, slowest] = std::ranges::minmax_element(clumsy, {}, &RaceState::tick);
    return {
        {"human model's laps of 1 off the verge", "at least 80%", clean.text(), clean.percent() >= 80},
        {"clumsy driver finishes", "every circuit",
         fmt::format("{}, in {:.0f} to {:.0f} s", finished.text(), secondsOf(*quickest), secondsOf(*slowest)),
         finished.count == finished.total}};
}

} // namespace pothole::trials
