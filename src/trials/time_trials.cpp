#include "pothole/trials/trials.hpp"
#include "racing.hpp"
#include "sampling.hpp"

namespace pothole::trials {

using namespace race;

namespace {

/// A bot's times in one model on one level.
std::vector<double> soloTimes(const Rules& rules, BotRank rank, int level, std::size_t model, int seeds) {
    return measureAll(seeds, [&](int sample) {
        return soloSeconds(rules, {.level = level, .seed = 1 + sample, .models = {model, model}}, rank);
    });
}

/// What the bots do on a stage of the Tour.
struct StageTimes {
    int rivalTicks = 0;              ///< With the road to itself.
    std::optional<int> bestWinTicks; ///< By ace in the player's seat, in the model that suits the stage.
};

StageTimes timeStage(const Subject& subject, int stage) {
    const Rules& rules = subject.rules;
    StageTimes times;
    for (std::size_t model = 0; model < rules.plainModelCount(); ++model) {
        RaceSetup setup = stageSetup(rules, subject.tour, stage, model);
        const bool rivalHasOwnCar =
            rules.models[model].name != subject.tour[static_cast<std::size_t>(stage - 1)].rivalCar;
        if (times.rivalTicks == 0 && rivalHasOwnCar) times.rivalTicks = playOut(rules, setup).tick;
        setup.drivers[0] = Bot{.rank = BotRank::Ace};
        const RaceState end = playOut(rules, setup);
        if (end.outcome == Outcome::FirstWins) {
            times.bestWinTicks = std::min(end.tick, times.bestWinTicks.value_or(end.tick));
        }
    }
    return times;
}

/// Bronze is the rival's time, gold a third of the way from ace's best to that, and silver between the two.
EnumMap<Medal, Fixed> medalsFrom(int rivalTicks, int bestTicks) {
    const Fixed bronze = Fixed(rivalTicks) / ticksPerSecond;
    const Fixed gold = lerp(Fixed(bestTicks) / ticksPerSecond, bronze, Fixed(1) / 3);
    return {{roundTo(bronze, 0.1_fx), roundTo((bronze + gold) / 2, 0.1_fx), roundTo(gold, 0.1_fx)}};
}

Finding judgeStage(const Stage& stage, int number, const StageTimes& times) {
    Finding finding{fmt::format("stage {} medals, {}", number, base::nameOf(stage.rival)),
                    medalText(stage.medalSeconds), "ace never wins"};
    if (!times.bestWinTicks) return finding;
    const EnumMap<Medal, Fixed> fresh = medalsFrom(times.rivalTicks, *times.bestWinTicks);
    finding.measured = fmt::format("{}, ace wins in {}", medalText(fresh),
                                   toString(Fixed(*times.bestWinTicks) / ticksPerSecond, 1));
    finding.met = fresh == stage.medalSeconds && stage.medalFor(*times.bestWinTicks) == Medal::Gold &&
                  fresh[Medal::Gold] < fresh[Medal::Silver];
    return finding;
}

} // namespace

Findings tryCarBalance(const Subject& subject) {
    const Rules& rules = subject.rules;
    const std::size_t models = rules.plainModelCount();
    std::vector<double> means(models);
    std::vector<std::string> podiums(models);
    for (int level = 1; level <= rules.levelCount(); ++level) {
        std::vector<double> times(models);
        for (std::size_t model = 0; model < models; ++model) {
            times[model] = meanOf(soloTimes(rules, BotRank::Ace, level, model, subject.sample(1, 30)));
            means[model] += times[model] / rules.levelCount();
        }
        for (std::size_t model = 0; model < models; ++model) {
            const auto faster =
                std::ranges::count_if(times, [&](double time) { return time < times[model]; });
            if (faster < 2) podiums[model] += fmt::format(" {}{}", level, faster == 0 ? "*" : "");
        }
    }
    const auto [fastest, slowest] = std::ranges::minmax(means);
    const double spread = (slowest / fastest - 1) * 100;
    Findings findings{
        {"spread of the models' mean times", "within 3%", fmt::format("{:.2f}%", spread), spread <= 3}};
    for (std::size_t model = 0; model < models; ++model) {
        const bool placed = !podiums[model].empty();
        findings.push_back(
            {fmt::format("{} is best (*) or second", rules.models[model].name), "on some level",
             fmt::format("mean {:.1f} s, on{}", means[model], placed ? podiums[model] : " none"), placed});
    }
    return findings;
}

Findings tryMedals(const Subject& subject) {
    return measureAll(static_cast<int>(subject.tour.size()), [&](int index) {
        return judgeStage(subject.tour[static_cast<std::size_t>(index)], index + 1,
                          timeStage(subject, index + 1));
    });
}

Findings tryRaceLength(const Subject& subject) {
    const Rules& rules = subject.rules;
    Findings findings;
    for (int level = 1; level <= rules.levelCount(); ++level) {
        const int seeds = subject.sample(1, 40);
        const std::vector<double> ace = soloTimes(rules, BotRank::Ace, level, 0, seeds);
        const std::vector<double> rookie = soloTimes(rules, BotRank::Rookie, level, 0, seeds);
        const double shortest = std::ranges::min(ace);
        const double longest = std::ranges::max(rookie);
        findings.push_back({fmt::format("level {}, ace to rookie", level), "90 to 180 s",
                            fmt::format("{:.0f} to {:.0f} s, means {:.0f} and {:.0f}", shortest, longest,
                                        meanOf(ace), meanOf(rookie)),
                            shortest >= 90 && longest <= 180});
    }
    return findings;
}

} // namespace pothole::trials
