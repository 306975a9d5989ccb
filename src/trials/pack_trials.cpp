#include "pack_runs.hpp"
#include "pothole/race/standings.hpp"
#include "sampling.hpp"

#include <map>

namespace pothole::trials {

using namespace race;

namespace {

/// Every screen shows at least this much behind the car.
constexpr Fixed visibleBehind = 12;

/// A place counts once it has been held this long, so that two cars side by side make no changes.
constexpr int settledTicks = ticksPerSecond / 2;

struct Closeness {
    double rivalOnScreen = 0; ///< Per cent of the player's race.
    double placeChanges = 0;
    double firstFourSeconds = 0;
};

Closeness watchPack(const Subject& subject, int sample) {
    const Rules& rules = subject.rules;
    Closeness result;
    int ticks = 0;
    int onScreen = 0;
    int settled = maxCars;
    int held = 0;
    const RaceState end = playOut(rules, samplePack(subject, sample, classFor(sample), classFor(sample)), {},
                                  raceTickLimit, [&](const RaceState& state) {
                                      const Car& own = state.cars[0];
                                      if (!state.isRacing(own)) return;
                                      ++ticks;
                                      const auto isSeen = [&](const Car& other) {
                                          const Fixed ahead = state.gapBetween(own, other);
                                          return state.isRacing(other) && ahead > -visibleBehind &&
                                                 ahead < rules.tuning.sight.ahead;
                                      };
                                      if (std::ranges::any_of(std::span(state.cars).subspan(1), isSeen))
                                          ++onScreen;
                                      const int place = placeOf(state, 0);
                                      held = place == settled ? 0 : held + 1;
                                      if (held < settledTicks) return;
                                      settled = place;
                                      ++result.placeChanges;
                                  });
    const std::vector<std::size_t> order = standings(end);
    const auto timeOf = [&](std::size_t place) {
        return end.finishTick(end.cars[order[place]]).value_or(raceTickLimit);
    };
    result.rivalOnScreen = 100.0 * onScreen / ticks;
    result.firstFourSeconds = static_cast<double>(timeOf(3) - timeOf(0)) / ticksPerSecond;
    return result;
}

double medianOf(const std::vector<Closeness>& races, double Closeness::* figure) {
    std::vector<double> values(races.size());
    std::ranges::transform(races, values.begin(), figure);
    return percentile(std::move(values), 50);
}

Finding judgeHumanModel(const Subject& subject) {
    std::string measured;
    bool matched = false;
    for (const BotRank rank : base::valuesOf<BotRank>) {
        const auto places = measureAll(subject.sample(8, 96), [&](int sample) {
            const RaceSetup setup = samplePack(subject, sample, rank, std::nullopt);
            return placeOf(playOut(subject.rules, setup, {humanPilot(subject.rules, setup.seed)}), 0);
        });
        const double wins = shareOf(places, [](int place) { return place == 1; }).percent();
        matched = matched || (wins >= 10 && wins <= 90);
        measured += fmt::format("{}{} {:.0f}%", measured.empty() ? "" : ", ", base::nameOf(rank), wins);
    }
    return {"human model's wins", "10 to 90% in some class", measured, matched};
}

/// In the first model, on each circuit and against each class but the best, within a few tries.
Finding judgeWinsFromLast(const Subject& subject) {
    constexpr int tries = 6;
    const std::vector<CircuitChoice> circuits = everyCircuit(subject.rules);
    const int count = static_cast<int>(circuits.size());
    const auto triesNeeded = measureAll(subject.sample(6, count * 3), [&](int sample) {
        const auto rung = static_cast<std::size_t>(sample + sample / count) % 3;
        for (int attempt = 0; attempt < tries; ++attempt) {
            RaceSetup setup = samplePack(subject, sample + attempt * count * 3, base::valuesOf<BotRank>[rung],
                                         base::valuesOf<BotRank>[rung + 1]);
            setup.models[0] = 0;
            if (placeOf(playOut(subject.rules, setup), 0) == 1) return attempt + 1;
        }
        return tries + 1;
    });
    const Share won = shareOf(triesNeeded, [](int needed) { return needed <= tries; });
    return {"one class up wins from last", "everywhere, in six tries",
            fmt::format("{}; {:.0f}% at the first", won.text(),
                        shareOf(triesNeeded, [](int needed) { return needed == 1; }).percent()),
            won.count == won.total};
}

template <class Key>
Finding judgeWinners(std::string what, const std::map<Key, int>& wins, std::size_t races) {
    const int most = std::ranges::max_element(wins, {}, &std::map<Key, int>::value_type::second)->second;
    const Share share{most, static_cast<std::ptrdiff_t>(races)};
    return {std::move(what), "at most a third", share.text(), share.count * 3 <= share.total};
}

} // namespace

Findings tryCloseRacing(const Subject& subject) {
    const auto races =
        measureAll(subject.sample(16, 480), [&](int sample) { return watchPack(subject, sample); });
    const double onScreen = meanOf(races, &Closeness::rivalOnScreen);
    const double changes = medianOf(races, &Closeness::placeChanges);
    const double firstFour = medianOf(races, &Closeness::firstFourSeconds);
    const Share close = shareOf(races, [](const Closeness& race) { return race.firstFourSeconds <= 5; });
    return {{"a rival is on screen", "at least 80% of the time", fmt::format("{:.1f}%", onScreen),
             onScreen >= 80},
            {"changes of place, median race", "at least 6", fmt::format("{:.0f}", changes), changes >= 6},
            {"first to fourth, median race", "within 5 s",
             fmt::format("{:.1f} s; within 5 s in {}", firstFour, close.text()), firstFour <= 5},
            judgeHumanModel(subject),
            judgeWinsFromLast(subject)};
}

Findings tryEvenChances(const Subject& subject) {
    const Rules& rules = subject.rules;
    const auto fieldSeconds = [&](BotRank player) {
        return meanOf(measureAll(subject.sample(8, 120),
                                 [&](int sample) {
                                     const RaceState end =
                                         playOut(rules, samplePack(subject, sample, BotRank::Club, player));
                                     return meanOf(std::span(end.cars).subspan(1), [&](const Car& car) {
                                         return end.finishTick(car).value_or(raceTickLimit);
                                     });
                                 })) /
               ticksPerSecond;
    };
    const double withSlow = fieldSeconds(BotRank::Rookie);
    const double withFast = fieldSeconds(BotRank::Ace);

    const auto races = measureAll(subject.sample(24, 480), [&](int sample) {
        const RaceState end = playOut(rules, samplePack(subject, sample, classFor(sample), classFor(sample)));
        const std::size_t winner = standings(end).front();
        return std::pair(winner, end.cars[winner].model.name);
    });
    std::map<std::size_t, int> bySeat;
    std::map<std::string, int> byModel;
    for (const auto& [seat, model] : races) {
        ++bySeat[seat];
        ++byModel[model];
    }
    return {{"field's time, player slow or fast", "within 1%",
             fmt::format("{:.2f} s and {:.2f} s", withSlow, withFast),
             std::abs(percentSlower(withSlow, withFast)) <= 1},
            judgeWinners("wins of the best grid place", bySeat, races.size()),
            judgeWinners("wins of the best rival's model", byModel, races.size())};
}

} // namespace pothole::trials
