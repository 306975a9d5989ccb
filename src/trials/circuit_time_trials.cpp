#include "circuit_runs.hpp"
#include "fairness/ace_time.hpp"
#include "sampling.hpp"

#include <set>

namespace pothole::trials {

using namespace race;

namespace {

int aceTicks(const Rules& rules, CircuitChoice circuit, std::size_t model) {
    // Ace makes no mistakes, so the seed changes nothing.
    return playOut(rules, timeTrialOn(circuit, model, 1), {acePilot(rules, 1)}).tick;
}

} // namespace

Findings tryCircuitCars(const Subject& subject) {
    const Rules& rules = subject.rules;
    const std::size_t models = rules.models.size();
    std::vector<double> totals(models);
    std::vector<std::string> placings(models);
    std::set<std::size_t> winners;
    for (int number = 1; number <= rules.circuitCount(); ++number) {
        const auto times = measureAll(static_cast<int>(models), [&](int model) {
            double ticks = 0;
            for (const Direction direction : base::valuesOf<Direction>)
                ticks += aceTicks(rules, {number, direction}, static_cast<std::size_t>(model));
            return ticks;
        });
        for (std::size_t model = 0; model < models; ++model) {
            totals[model] += times[model];
            const auto faster =
                std::ranges::count_if(times, [&](double time) { return time < times[model]; });
            if (faster < 3) placings[model] += fmt::format(" {}{}", number, faster == 0 ? "*" : "");
            if (faster == 0) winners.insert(model);
        }
    }
    Findings findings{{"models that are best somewhere", "at least 3", std::to_string(winners.size()),
                       winners.size() >= 3}};
    for (std::size_t model = 0; model < models; ++model) {
        const double ahead = -percentSlower(totals[model], meanOf(totals));
        findings.push_back({fmt::format("{} over all circuits", rules.models[model].name),
                            "3% ahead at most; a top 3",
                            fmt::format("{:+.1f}%; best (*) three on{}", ahead,
                                        placings[model].empty() ? " none" : placings[model]),
                            ahead <= 3 && !placings[model].empty()});
    }
    return findings;
}

Findings tryCircuitMedals(const Subject& subject) {
    const Rules& rules = subject.rules;
    const std::vector<CircuitChoice> circuits = everyCircuit(rules);
    return measureAll(static_cast<int>(circuits.size()), [&](int index) {
        const CircuitChoice circuit = circuits[static_cast<std::size_t>(index)];
        const Track track = circuitTrack(rules, circuit, 1, 1);
        const int ticks = fairness::aceTime(rules, track).value().ticks;
        const MedalTimes fresh = fairness::medalTimesFor(ticks);
        const auto& stored = track.medalSeconds;
        return Finding{
            fmt::format("circuit {} medals", labelOf(circuit)), stored ? medalText(*stored) : "none",
            fmt::format("{}, ace takes {}", medalText(fresh), toString(Fixed(ticks) / ticksPerSecond, 1)),
            stored == fresh && medalWithin(fresh, ticks) == Medal::Gold};
    });
}

} // namespace pothole::trials
