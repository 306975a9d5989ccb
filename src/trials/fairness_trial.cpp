#include "pothole/race/sight.hpp"
#include "pothole/trials/trials.hpp"
#include "pothole/trials/way_search.hpp"
#include "racing.hpp"
#include "sampling.hpp"

namespace pothole::trials {

using namespace race;

namespace {

constexpr double leastWarningSeconds = 1.2;

/// A lap of every level for each of `seeds`, and as many obstacle runs, from each level in turn.
void addRoads(std::vector<RaceSetup>& roads, const Rules& rules, std::size_t model, int seeds) {
    for (int seed = 1; seed <= seeds; ++seed) {
        for (int level = 1; level <= rules.levelCount(); ++level) {
            roads.push_back({.level = level, .seed = seed, .models = {model, model}});
        }
        const int level = 1 + (seed - 1) % rules.levelCount();
        roads.push_back({.mode = Mode::Obstacle, .level = level, .seed = seed, .models = {model}});
    }
}

std::vector<RaceSetup> roadsToProve(const Subject& subject) {
    const std::vector<CarModel>& models = subject.rules.models;
    const Fixed lowestGrip =
        std::ranges::min(std::span(models).first(subject.rules.plainModelCount()), {}, &CarModel::grip).grip;
    std::vector<RaceSetup> roads;
    for (std::size_t model = 0; model < models.size(); ++model) {
        const int seeds = models[model].grip == lowestGrip ? subject.sample(2, 300) : subject.sample(0, 20);
        addRoads(roads, subject.rules, model, seeds);
    }
    return roads;
}

Replay prove(const Rules& rules, const RaceSetup& setup) {
    const RaceState start = startRace(rules, setup);
    const Fixed goal = start.isEndless() ? 10'000 : start.road.lapLength();
    return replay(rules, start, findWay(rules, start, goal).value_or(Way{}), goal);
}

/// For a standing car and the fastest that there is.
double warningOfRivalBehind(const Rules& rules) {
    RaceState state = startRace(rules, {});
    const Fixed speed = fastestSpeedOf(rules);
    Fixed gap = 300;
    const auto flagged = [&] {
        state.cars[0].distance = gap + rules.tuning.car.length * 2;
        return std::ranges::any_of(lookAround(state, rules.tuning, 0),
                                   [](const Sighting& seen) { return !seen.kind; });
    };
    while (gap > 0 && !flagged()) gap -= metresPerTick(speed);
    return toDouble(gap / metresPerSecond(speed));
}

Finding warningFinding(std::string what, double seconds) {
    return {std::move(what), "at least 1.2 s", fmt::format("{:.2f} s", seconds),
            seconds >= leastWarningSeconds};
}

} // namespace

Findings tryFairness(const Subject& subject) {
    const Rules& rules = subject.rules;
    const std::vector<RaceSetup> roads = roadsToProve(subject);
    const auto proofs = measureAll(static_cast<int>(roads.size()), [&](int road) {
        return prove(rules, roads[static_cast<std::size_t>(road)]);
    });

    const Share unfair = shareOf(proofs, std::not_fn(&Replay::fair));
    std::string measured = fmt::format("{} of {}", unfair.count, unfair.total);
    if (const auto first = std::ranges::find(proofs, false, &Replay::fair); first != proofs.end()) {
        const RaceSetup& road = roads[static_cast<std::size_t>(first - proofs.begin())];
        measured += fmt::format(", first --mode {} --level {} --seed {} --car1 {}", base::nameOf(road.mode),
                                road.level, road.seed, rules.models[road.models[0]].name);
    }
    const Fixed topSpeed = std::ranges::max(rules.models, {}, &CarModel::topSpeed).topSpeed;
    const double sight =
        toDouble((rules.tuning.sight.ahead - rules.tuning.car.length) / metresPerSecond(topSpeed));
    return {
        {"roads with no fair way through", "0", measured, unfair.count == 0},
        warningFinding("least warning of a pile or vehicle",
                       std::ranges::min(proofs, {}, &Replay::warningSeconds).warningSeconds),
        warningFinding("least warning of a rival behind", warningOfRivalBehind(rules)),
        {"road on screen at top speed", "at least 1 s", fmt::format("{:.2f} s", sight), sight >= 1},
    };
}

} // namespace pothole::trials
