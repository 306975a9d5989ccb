#include "pothole/trials/trials.hpp"
#include "racing.hpp"
#include "sampling.hpp"

namespace pothole::trials {

using namespace race;

namespace {

/// Only a driver who takes no risks lasts this long.
constexpr int runTickLimit = 20 * ticksPerMinute;

using PilotMaker = std::function<Pilot(Seed)>;

struct Trick {
    std::string name;
    PilotMaker pilot;
    bool worksInRaces = true;
    bool worksInTraffic = true;
};

std::vector<Trick> knownTricks(const Rules& rules) {
    const auto line = [&](Fixed lane) {
        return [&rules, lane](Seed) { return steadyPilot(rules, 0, lane); };
    };
    const auto crawl = [&](Fixed pace) {
        return [&rules, pace](Seed seed) { return humanPilot(rules, seed, pace); };
    };
    return {
        {"on the verge", line(2.1_fx)},
        {"just inside the verge", line(-1.74_fx)},
        {"on the centre line", line(0)},
        {"on a lane line", line(-1)},
        {"crawling at 40%", crawl(0.4_fx)},
        {"crawling at 65%", crawl(0.65_fx)},
        {"pacing vehicles", [&](Seed seed) { return pacingPilot(rules, humanPilot(rules, seed)); }, false,
         true},
        {"ramming", [&](Seed seed) { return rammingPilot(rules, humanPilot(rules, seed)); }, true, false},
    };
}

double meanRunScore(const Subject& subject, const PilotMaker& pilot) {
    return meanOf(measureAll(subject.sample(1, 60), [&](int sample) {
        const RaceSetup setup = obstacleSetup(subject.rules, sample);
        return playOut(subject.rules, setup, {pilot(setup.seed)}, runTickLimit).cars[0].score.total();
    }));
}

struct RaceRecord {
    Share wins;
    double meanScore = 0;
};

RaceRecord recordAgainstPro(const Subject& subject, const PilotMaker& pilot) {
    const auto races = measureAll(subject.sample(6, 120), [&](int sample) {
        RaceSetup setup = sampleSetup(subject.rules, sample);
        setup.drivers[1] = Bot{.rank = BotRank::Pro};
        return playOut(subject.rules, setup, {pilot(sample)});
    });
    return {shareOf(races, [](const RaceState& end) { return end.outcome == Outcome::FirstWins; }),
            meanOf(races, [](const RaceState& end) { return end.cars[0].score.total(); })};
}

} // namespace

Findings tryObstacleRun(const Subject& subject) {
    const Rules& rules = subject.rules;
    const auto aceHp = measureAll(subject.sample(4, 300), [&](int sample) {
        RaceSetup setup = obstacleSetup(rules, sample);
        setup.drivers[0] = Bot{.rank = BotRank::Ace};
        return playOut(rules, setup, {}, 3 * ticksPerMinute).cars[0].hp;
    });
    const Share clean = shareOf(aceHp, [&](std::optional<int> hp) { return hp == rules.tuning.hp; });

    const auto minutes = measureAll(subject.sample(3, 300), [&](int sample) {
        const RaceSetup setup = obstacleSetup(rules, sample);
        return secondsOf(playOut(rules, setup, {humanPilot(rules, setup.seed)}, runTickLimit)) / 60;
    });
    const double low = percentile(minutes, 25);
    const double high = percentile(minutes, 75);
    return {{"ace keeps its HP for 3 minutes", "at least 97%", clean.text(), clean.percent() >= 97},
            {"human model lasts, middle half", "2 to 6 min",
             fmt::format("{:.1f} to {:.1f} min, median {:.1f}", low, high, percentile(minutes, 50)),
             low >= 2 && high <= 6}};
}

Findings tryTricks(const Subject& subject) {
    const PilotMaker honest = [&](Seed seed) { return humanPilot(subject.rules, seed); };
    const double honestScore = meanRunScore(subject, honest);
    const RaceRecord honestRecord = recordAgainstPro(subject, honest);

    Findings findings;
    for (const Trick& trick : knownTricks(subject.rules)) {
        if (trick.worksInTraffic) {
            const double score = meanRunScore(subject, trick.pilot);
            findings.push_back({"obstacle run " + trick.name, fmt::format("under {:.0f} points", honestScore),
                                fmt::format("{:.0f} points", score), score < honestScore});
        }
        if (trick.worksInRaces) {
            const RaceRecord record = recordAgainstPro(subject, trick.pilot);
            findings.push_back(
                {"race " + trick.name,
                 fmt::format("under {} wins, {:.0f} pts", honestRecord.wins.count, honestRecord.meanScore),
                 fmt::format("{} wins of {}, {:.0f} pts", record.wins.count, record.wins.total,
                             record.meanScore),
                 record.wins.count < honestRecord.wins.count && record.meanScore < honestRecord.meanScore});
        }
    }
    return findings;
}

} // namespace pothole::trials
