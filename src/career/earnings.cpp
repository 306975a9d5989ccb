#include "earnings.hpp"

#include "cup.hpp"
#include "pothole/race/standings.hpp"

namespace pothole::career {
namespace {

using storage::Feat;
using storage::Figure;

// The feats' descriptions in the language files give these numbers.
constexpr int inspectedPotholes = 10;
constexpr int photoFinishTicks = 20;
constexpr int longHaulMetres = 10'000;
constexpr int closeShaves = 15;
constexpr std::size_t shortestCup = 4;

int potholesHit(const race::Car& car) {
    return car.tally.hits[race::ItemKind::Pothole] + car.tally.hits[race::ItemKind::BigPothole];
}

bool isPersonsSeat(const storage::Run& run, std::size_t seat) {
    return run.state.playerIn(seat) && storage::hadOnlyPeople(run, seat);
}

/// A car that steers itself needs no driver at all.
bool earnsFeats(const storage::Run& run, std::size_t seat) {
    return isPersonsSeat(run, seat) && !run.state.cars[seat].help.steering;
}

void awardPackWin(storage::Achievements& earned, const race::RaceState& state, const race::Car& car) {
    const auto second = state.finishTick(state.cars[race::standings(state)[1]]);
    if (potholesHit(car) == 0) earned.award(Feat::Spotless);
    if (potholesHit(car) >= inspectedPotholes) earned.award(Feat::RoadInspector);
    if (second && *second - state.finishTick(car).value_or(0) <= photoFinishTicks)
        earned.award(Feat::PhotoFinish);
    if (car.model.trait == race::Trait::Sturdy) earned.award(Feat::TractorPull);
}

bool hasAce(const race::RaceState& state) {
    return std::ranges::any_of(state.drivers, [](const race::Driver& driver) {
        const auto* bot = std::get_if<race::Bot>(&driver);
        return bot != nullptr && bot->rank == race::BotRank::Ace;
    });
}

void awardFeats(storage::Achievements& earned, const race::RaceState& state, std::size_t seat) {
    const race::Car& car = state.cars[seat];
    if (state.isEndless()) {
        if (car.distance >= longHaulMetres) earned.award(Feat::LongHaul);
        if (car.tally.nearMisses >= closeShaves) earned.award(Feat::CloseShaves);
        return;
    }
    if (state.laps < race::standardLaps || race::winnerOf(state) != seat || !state.hasFinished(car)) return;
    if (car.hp == 1) earned.award(Feat::LastHeart);
    if (hasAce(state)) earned.award(Feat::GiantKiller);
    if (state.cars.size() == race::maxCars) awardPackWin(earned, state, car);
}

void countJourney(storage::Achievements& earned, const race::RaceState& state) {
    const race::Car& car = state.cars.front();
    earned.journey[Figure::Events] = 1;
    earned.journey[Figure::Wins] = race::winnerOf(state) == std::size_t{0} ? 1 : 0;
    earned.journey[Figure::Metres] = std::max(car.distance.whole(), 0);
    earned.journey[Figure::Seconds] = state.finishTick(car).value_or(state.tick) / race::ticksPerSecond;
    earned.journey[Figure::Potholes] = potholesHit(car);
}

void awardMedal(storage::Achievements& earned, const race::Rules& rules, const std::vector<race::Stage>& tour,
                const storage::Run& run) {
    const race::RaceState& state = run.state;
    const bool isStockTrial = state.mode == race::Mode::Trial && state.circuit &&
                              state.circuit->number != race::CircuitChoice::random;
    if (!run.tourStage && !isStockTrial) return;
    const auto medal = resultOf(rules, tour, run).medal;
    if (!medal) return;
    const bool isReverse = isStockTrial && state.circuit->direction == race::Direction::Reverse;
    earned.award({isStockTrial ? state.circuit->number : *run.tourStage,
                  isReverse ? MedalEvent::ReverseTrial : eventOf(state.mode), *medal});
}

} // namespace

storage::Achievements earnedInRace(const race::Rules& rules, const std::vector<race::Stage>& tour,
                                   const storage::Run& run) {
    storage::Achievements earned;
    // Anything is easy on a road that was made for it.
    if (run.state.trackName) return earned;
    awardMedal(earned, rules, tour, run);
    if (run.tourStage && isPersonsSeat(run, 0)) countJourney(earned, run.state);
    for (std::size_t seat = 0; seat < run.state.cars.size(); ++seat) {
        if (earnsFeats(run, seat)) awardFeats(earned, run.state, seat);
    }
    return earned;
}

storage::Achievements earnedInCup(const storage::Run& run) {
    storage::Achievements earned;
    const std::vector<CupStanding> table = cupTable(run.cup->results);
    // The last is on no podium, however small the field.
    for (std::size_t rank = 0; rank + 1 < table.size(); ++rank) {
        const CupStanding& standing = table[rank];
        const auto metal = podiumMedal(static_cast<int>(rank) + 1);
        if (!metal || !isPersonsSeat(run, standing.seat)) continue;
        earned.award({std::string(cupId(run.cup->circuits)), *metal});
        if (earnsFeats(run, standing.seat) && standing.places.size() >= shortestCup &&
            std::ranges::max(standing.places) == 1)
            earned.award(Feat::CleanSweep);
    }
    return earned;
}

storage::Achievements earnedOnTour(const TourStanding& standing) {
    storage::Achievements earned;
    if (standing.isComplete()) earned.award(Feat::Summit);
    for (int place = 1; place <= standing.placeCount(); ++place) {
        if (standing.medalsAt(place) == medalsPerPlace) earned.award(Feat::FullHouse);
    }
    return earned;
}

storage::Achievements provedByDuels(const race::Rules& rules, const std::vector<race::Stage>& tour,
                                    const storage::Progress& progress) {
    storage::Achievements proved = earnedOnTour({tour, progress, {}});
    for (int place = 1; place <= std::ssize(tour); ++place) {
        const auto ticks = progress.bestTicks(place);
        if (!ticks) continue;
        const race::Level& level = rules.levels.at(static_cast<std::size_t>(place - 1));
        ++proved.journey[Figure::Events];
        ++proved.journey[Figure::Wins];
        proved.journey[Figure::Metres] += level.lapLength.whole() * race::standardLaps;
        proved.journey[Figure::Seconds] += *ticks / race::ticksPerSecond;
    }
    return proved;
}

bool isPerfectDrift(const race::Rules& rules, const storage::Run& run, const race::Event& event) {
    return event.kind == race::EventKind::DriftBoost &&
           event.points == std::ssize(rules.tuning.drift.steps) && earnsFeats(run, event.seat) &&
           !run.state.trackName;
}

} // namespace pothole::career
