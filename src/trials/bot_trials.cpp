#include "pothole/trials/trials.hpp"
#include "racing.hpp"
#include "sampling.hpp"

#include <utility>

namespace pothole::trials {

using namespace race;

namespace {

struct Duel {
    bool betterWon = false;
    bool ended = false;
    double leastProgress = 1000; ///< Metres, by either car in any five seconds.
};

Duel duel(const Rules& rules, int sample, BotRank better, BotRank worse) {
    constexpr int windowTicks = 5 * ticksPerSecond;
    const auto betterSeat = static_cast<std::size_t>(sample % 2);
    RaceSetup setup = sampleSetup(rules, sample / 2);
    setup.drivers[betterSeat] = Bot{.rank = better};
    setup.drivers[1 - betterSeat] = Bot{.rank = worse};

    Duel result;
    std::array<Fixed, 2> before;
    const RaceState end = playOut(rules, setup, {}, raceTickLimit, [&](const RaceState& state) {
        if (state.tick % windowTicks != 0) return;
        for (std::size_t seat = 0; seat < 2; ++seat) {
            const Fixed now = state.cars[seat].distance;
            result.leastProgress =
                std::min(result.leastProgress, toDouble(now - std::exchange(before[seat], now)));
        }
    });
    result.betterWon = end.outcome == (betterSeat == 0 ? Outcome::FirstWins : Outcome::SecondWins);
    result.ended = end.isOver();
    return result;
}

Share clumsyWins(const Rules& rules, BotRank rival, int races) {
    const auto outcomes = measureAll(races, [&](int sample) {
        RaceSetup setup = sampleSetup(rules, sample * rules.levelCount());
        setup.drivers[1] = Bot{.rank = rival};
        return playOut(rules, setup, {clumsyPilot()}).outcome;
    });
    return shareOf(outcomes, [](Outcome outcome) { return outcome == Outcome::FirstWins; });
}

struct Encounter {
    bool overtook = false;
    bool touched = false;
};

/// The steady car has no HP to end the race early, and a start of 100 m, so that the bot has to get past it.
Encounter meetSteadyRival(const Rules& rules, int sample, BotRank rank) {
    constexpr std::array lanes{1_fx, -0.5_fx, 0_fx, 1.5_fx, -1.25_fx};
    constexpr std::array paces{1_fx, 0.6_fx, 0.9_fx, 0.75_fx, 1_fx, 0.85_fx, 0.7_fx};
    const auto number = static_cast<std::size_t>(sample);
    session::RaceSession race(rules, startRace(rules, sampleSetup(rules, sample)));
    const RaceState& state = race.state();
    const Pilot steady = steadyPilot(rules, 1, lanes[number % lanes.size()], paces[number % paces.size()]);
    // It clears the waiting bot before it takes up its line.
    race.setSource(1, [&](const RaceState& now) {
        return now.cars[1].distance > 20 ? steady(now) : Command{.accelerate = true};
    });

    Encounter result;
    while (!state.isOver() && state.tick < raceTickLimit) {
        if (state.cars[1].distance > 100) race.seatDriver(0, Bot{.rank = rank});
        race.advance();
        result.overtook = result.overtook || state.cars[0].distance > state.cars[1].distance;
    }
    result.touched = state.cars[0].tally.contacts > 0;
    return result;
}

} // namespace

Findings tryLadder(const Subject& subject) {
    Findings findings;
    std::vector<Duel> all;
    for (std::size_t rung = 1; rung < base::countOf<BotRank>; ++rung) {
        const BotRank better = base::valuesOf<BotRank>[rung];
        const BotRank worse = base::valuesOf<BotRank>[rung - 1];
        const auto duels = measureAll(subject.sample(6, 240),
                                      [&](int sample) { return duel(subject.rules, sample, better, worse); });
        const Share wins = shareOf(duels, &Duel::betterWon);
        findings.push_back({fmt::format("{} beats {}", base::nameOf(better), base::nameOf(worse)),
                            "at least 80%", wins.text(), wins.percent() >= 80});
        all.insert(all.end(), duels.begin(), duels.end());
    }
    const Share ended = shareOf(all, &Duel::ended);
    const double progress = std::ranges::min(all, {}, &Duel::leastProgress).leastProgress;
    findings.push_back({"races that end", "all", ended.text(), ended.count == ended.total});
    findings.push_back({"least that a bot drives in 5 s", "at least 25 m", fmt::format("{:.0f} m", progress),
                        progress >= 25});
    return findings;
}

Findings tryClumsyDriver(const Subject& subject) {
    const Share overRookie = clumsyWins(subject.rules, BotRank::Rookie, subject.sample(6, 240));
    const Share overPro = clumsyWins(subject.rules, BotRank::Pro, subject.sample(3, 240));
    return {{"beats rookie on level 1", "at least 50%", overRookie.text(), overRookie.percent() >= 50},
            {"beats pro on level 1", "never", overPro.text(), overPro.count == 0}};
}

Findings tryRamming(const Subject& subject) {
    Findings findings;
    for (const BotRank rank : base::valuesOf<BotRank>) {
        const auto races = measureAll(
            subject.sample(2, 240), [&](int sample) { return meetSteadyRival(subject.rules, sample, rank); });
        const Share touched = shareOf(races, &Encounter::touched);
        findings.push_back(
            {fmt::format("{} touches a steady rival", base::nameOf(rank)), "under 2% of races",
             fmt::format("{}, overtakes in {}", touched.text(), shareOf(races, &Encounter::overtook).count),
             touched.percent() < 2});
    }
    return findings;
}

} // namespace pothole::trials
