#include "cup.hpp"

#include "pothole/base/error.hpp"
#include "pothole/race/standings.hpp"

#include <tuple>

namespace pothole::career {
namespace {

constexpr int stockCupRaces = 4;

/// All the races of a cup have one id, so that each takes the autosave's place from the one before.
storage::Run onTheGrid(const race::Rules& rules, race::RaceSetup setup, storage::Cup cup, std::string id) {
    setup.mode = race::Mode::Pack;
    setup.track.reset();
    setup.circuit = cup.circuits[cup.results.size()];
    if (const storage::OwnCircuit* own = cup.ownCircuitOf(cup.results.size())) {
        setup.track = race::Track{.name = own->name, .sections = own->sections, .items = own->items};
        setup.level = own->level;
    }
    storage::Run run{.state = startRace(rules, setup), .id = std::move(id), .cup = std::move(cup)};
    noteDrivers(run);
    return run;
}

/// The greater is ahead.
auto meritOf(const CupStanding& standing) {
    std::array<int, race::maxCars> timesInPlace{};
    for (const int place : standing.places) ++timesInPlace[static_cast<std::size_t>(place - 1)];
    return std::tuple(standing.points, timesInPlace, -standing.places.back());
}

} // namespace

std::vector<race::CircuitChoice> StockCup::circuits() const {
    std::vector<race::CircuitChoice> all(stockCupRaces);
    int number = firstCircuit;
    for (race::CircuitChoice& circuit : all) circuit.number = number++;
    return all;
}

std::string_view cupId(const std::vector<race::CircuitChoice>& circuits) {
    const auto* const stock = std::ranges::find(stockCups, circuits, &StockCup::circuits);
    return stock == stockCups.end() ? "own" : stock->id;
}

storage::Run startCup(const race::Rules& rules, race::RaceSetup setup,
                      std::vector<race::CircuitChoice> circuits, std::vector<storage::OwnCircuit> own) {
    if (circuits.empty() || circuits.size() > storage::mostCupRaces)
        base::fail("a cup has 1 to {} races", storage::mostCupRaces);
    storage::Cup cup{.circuits = std::move(circuits), .ownCircuits = std::move(own)};
    for (std::size_t index = 0; index < cup.circuits.size(); ++index) {
        const int number = cup.circuits[index].number;
        if (cup.ownCircuitOf(index) == nullptr && (number < 1 || number > rules.circuitCount()))
            base::fail("there is no circuit {}", number);
    }
    return onTheGrid(rules, std::move(setup), std::move(cup), storage::newRunId());
}

storage::Run afterCupRace(const race::Rules& rules, storage::Run finished) {
    storage::Cup& cup = finished.cup.value();
    std::vector<int>& result = cup.results.emplace_back();
    for (const std::size_t seat : race::standings(finished.state)) result.push_back(static_cast<int>(seat));
    if (isComplete(cup)) return finished;

    race::RaceSetup next = setupOf(finished.state, rules);
    // The rivals have new luck, but the same however often the cup is reloaded.
    next.seed = next.seed % race::maxSeed + 1;
    return onTheGrid(rules, std::move(next), cup, finished.id);
}

storage::Run restartCupRace(const race::Rules& rules, const storage::Run& run) {
    return onTheGrid(rules, setupOf(run.state, rules), run.cup.value(), run.id);
}

std::vector<CupStanding> cupTable(std::span<const std::vector<int>> results) {
    std::vector<CupStanding> table(results.empty() ? 0 : results.front().size());
    for (const std::vector<int>& result : results) {
        for (std::size_t index = 0; index < result.size(); ++index) {
            const auto seat = static_cast<std::size_t>(result[index]);
            table[seat].seat = seat;
            table[seat].points += cupPoints[index];
            table[seat].places.push_back(static_cast<int>(index) + 1);
        }
    }
    std::ranges::sort(table, std::greater{}, meritOf);
    return table;
}

} // namespace pothole::career
