#include "circuit_runs.hpp"
#include "pothole/trials/way_search.hpp"
#include "sampling.hpp"

namespace pothole::trials {

using namespace race;

namespace {

constexpr Fixed crawling = 15; ///< km/h.
constexpr double stuckSeconds = 3;

std::string commandFor(const Rules& rules, const RaceSetup& setup) {
    const std::string road = setup.circuit->number == CircuitChoice::random
                                 ? fmt::format("random --level {}", setup.level)
                                 : std::to_string(setup.circuit->number);
    return fmt::format("--mode {} --circuit {}{} --seed {} --car1 {}", base::nameOf(setup.mode), road,
                       setup.circuit->direction == Direction::Reverse ? " --reverse" : "", setup.seed,
                       rules.models[setup.models[0]].name);
}

/// Every stock circuit in every model, as a race has it: with its traffic, which a time trial leaves out.
/// Then random circuits.
std::vector<RaceSetup> circuitsToProve(const Subject& subject) {
    const Rules& rules = subject.rules;
    std::vector<RaceSetup> setups;
    for (const CircuitChoice circuit : everyCircuit(rules)) {
        for (int model = 0; model < subject.sample(1, static_cast<int>(rules.models.size())); ++model) {
            RaceSetup& setup =
                setups.emplace_back(timeTrialOn(circuit, static_cast<std::size_t>(model), subject.firstSeed));
            setup.format = Format{.contact = ContactRule::None, .ending = Ending::AllFinish};
        }
    }
    for (int sample = 0; sample < subject.sample(12, 500); ++sample)
        setups.push_back(randomTrial(subject, sample));
    return setups;
}

Replay proveCircuit(const Rules& rules, const RaceSetup& setup) {
    const RaceState start = startRace(rules, setup);
    const Fixed goal = start.road.lapStart(start.isEndless() ? 5 : 1);
    return replay(rules, start, findWay(rules, start, goal).value_or(Way{}), goal);
}

Findings judgeProofs(const Rules& rules, const std::vector<RaceSetup>& setups, std::string_view what) {
    const auto proofs = measureAll(static_cast<int>(setups.size()), [&](int index) {
        return proveCircuit(rules, setups[static_cast<std::size_t>(index)]);
    });
    const Share unfair = shareOf(proofs, std::not_fn(&Replay::fair));
    std::string measured = fmt::format("{} of {}", unfair.count, unfair.total);
    if (const auto first = std::ranges::find(proofs, false, &Replay::fair); first != proofs.end()) {
        measured += ", first " + commandFor(rules, setups[static_cast<std::size_t>(first - proofs.begin())]);
    }
    const double warning = std::ranges::min(proofs, {}, &Replay::warningSeconds).warningSeconds;
    return {{fmt::format("{} with no fair way", what), "0", measured, unfair.count == 0},
            {"least warning of what costs HP", "at least 1.2 s", fmt::format("{:.2f} s", warning),
             warning >= 1.2}};
}

/// The longest that a bot crawls or stands, repairs apart. One that never finishes is stuck for good.
double longestCrawl(const Rules& rules, RaceSetup setup, BotRank rank) {
    setup.drivers[0] = Bot{.rank = rank};
    setup.laps = 2;
    int ticks = 0;
    int longest = 0;
    const RaceState end = playOut(rules, setup, {}, raceTickLimit, [&](const RaceState& state) {
        ticks = state.cars[0].speed < crawling && state.cars[0].repairTicks == 0 ? ticks + 1 : 0;
        longest = std::max(longest, ticks);
    });
    return static_cast<double>(end.isOver() ? longest : raceTickLimit) / ticksPerSecond;
}

} // namespace

Findings tryCircuitFairness(const Subject& subject) {
    const Rules& rules = subject.rules;
    const std::vector<RaceSetup> setups = circuitsToProve(subject);
    Findings findings = judgeProofs(rules, setups, "circuits");

    std::vector<RaceSetup> obstacleRuns;
    for (const CircuitChoice circuit : everyCircuit(rules)) {
        if (subject.scale == Scale::Quick && circuit.number % 6 != 2) continue;
        obstacleRuns
            .emplace_back(timeTrialOn(circuit, obstacleRuns.size() % rules.models.size(), subject.firstSeed))
            .mode = Mode::Obstacle;
    }
    std::ranges::copy(judgeProofs(rules, obstacleRuns, "obstacle runs"), std::back_inserter(findings));

    for (const BotRank rank : base::valuesOf<BotRank>) {
        const auto crawls = measureAll(static_cast<int>(setups.size()), [&](int index) {
            return longestCrawl(rules, setups[static_cast<std::size_t>(index)], rank);
        });
        const auto worst = std::ranges::max_element(crawls);
        std::string measured = fmt::format("{:.1f} s in {} races", *worst, crawls.size());
        if (*worst >= stuckSeconds)
            measured += ": " + commandFor(rules, setups[static_cast<std::size_t>(worst - crawls.begin())]);
        findings.push_back({fmt::format("{}'s longest crawl", base::nameOf(rank)), "under 3 s", measured,
                            *worst < stuckSeconds});
    }
    return findings;
}

Findings tryCircuitLadder(const Subject& subject) {
    const Rules& rules = subject.rules;
    const std::vector<CircuitChoice> circuits = everyCircuit(rules);
    Findings findings;
    for (std::size_t rung = 1; rung < base::countOf<BotRank>; ++rung) {
        const BotRank better = base::valuesOf<BotRank>[rung];
        const BotRank worse = base::valuesOf<BotRank>[rung - 1];
        const auto wins = measureAll(subject.sample(12, 240), [&](int sample) {
            const auto number = static_cast<std::size_t>(sample);
            const std::size_t betterSeat = number / circuits.size() % 2;
            RaceSetup setup = timeTrialOn(circuits[number * 7 % circuits.size()],
                                          number / 2 % rules.models.size(), subject.firstSeed + sample);
            setup.mode = Mode::Bot;
            setup.drivers[betterSeat] = Bot{.rank = better};
            setup.drivers[1 - betterSeat] = Bot{.rank = worse};
            return playOut(rules, setup).outcome ==
                           (betterSeat == 0 ? Outcome::FirstWins : Outcome::SecondWins)
                       ? 1
                       : 0;
        });
        const Share share = shareOf(wins, [](int won) { return won != 0; });
        findings.push_back({fmt::format("{} beats {}", base::nameOf(better), base::nameOf(worse)),
                            "at least 80%", share.text(), share.percent() >= 80});
    }
    return findings;
}

} // namespace pothole::trials
