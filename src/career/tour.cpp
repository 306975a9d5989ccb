#include "tour.hpp"

#include "pothole/race/pack.hpp"
#include "pothole/race/standings.hpp"
#include "storage/best_times.hpp"

namespace pothole::career {
namespace {

const race::Stage& stageAt(const std::vector<race::Stage>& tour, int place) {
    return tour.at(static_cast<std::size_t>(place - 1));
}

/// The host gets the last rival's place on the grid, which goes with the best form.
void seatHost(std::vector<race::Entrant>& grid, const race::Rules& rules, const std::string& name) {
    const auto host = std::ranges::find(rules.rivals, name, &race::Rival::name);
    if (host == rules.rivals.end()) return;
    const std::optional<int> number = static_cast<int>(host - rules.rivals.begin());
    race::Entrant& seat = grid[1];
    if (const auto drawn = std::ranges::find(grid, number, &race::Entrant::rival); drawn != grid.end()) {
        std::swap(std::get<race::Bot>(drawn->driver).form, std::get<race::Bot>(seat.driver).form);
        std::swap(*drawn, seat);
        return;
    }
    seat.rival = number;
    std::get<race::Bot>(seat.driver).manner = host->manner;
    if (const auto own = rules.findModel(host->car); own && own != grid.front().model) seat.model = *own;
}

std::vector<race::Entrant> raceField(const race::Rules& rules, const race::Stage& stage,
                                     const TourEntry& entry) {
    const race::Entrant player{.model = entry.model, .player = 0, .help = entry.help};
    std::vector<race::Entrant> grid = fillGrid(rules, {player}, race::maxCars, stage.raceClass, stage.seed);
    seatHost(grid, rules, stage.rivalName);
    for (race::Entrant& rival : std::span(grid).subspan(1))
        std::get<race::Bot>(rival.driver).form += stage.raceForm;
    return grid;
}

} // namespace

std::optional<race::Medal> podiumMedal(int position) {
    const auto& medals = base::valuesOf<race::Medal>;
    if (position > std::ssize(medals)) return std::nullopt;
    return medals[medals.size() - static_cast<std::size_t>(position)];
}

MedalEvent eventOf(race::Mode mode) {
    if (mode == race::Mode::Pack) return MedalEvent::Race;
    return mode == race::Mode::Trial ? MedalEvent::Trial : MedalEvent::Duel;
}

bool hasEvent(const race::Rules& rules, int place, MedalEvent event) {
    return event == MedalEvent::Duel || place <= rules.circuitCount();
}

race::RaceSetup eventSetup(const race::Rules& rules, const std::vector<race::Stage>& tour, int place,
                           MedalEvent event, const TourEntry& entry) {
    if (event == MedalEvent::Duel) return stageSetup(rules, tour, place, entry.model);
    race::RaceSetup setup{.mode = race::Mode::Trial,
                          .level = place,
                          .seed = entry.luck,
                          .models = {entry.model},
                          .circuit = race::CircuitChoice{place}};
    if (event == MedalEvent::ReverseTrial) setup.circuit->direction = race::Direction::Reverse;
    if (event == MedalEvent::Race) {
        setup.mode = race::Mode::Pack;
        setup.entrants = raceField(rules, stageAt(tour, place), entry);
    }
    return setup;
}

EventResult resultOf(const race::Rules& rules, const std::vector<race::Stage>& tour,
                     const storage::Run& run) {
    const race::RaceState& state = run.state;
    if (!storage::hadOnlyPeople(run, 0) || !state.isOver()) return {};
    if (state.mode == race::Mode::Trial) {
        const auto seconds = storage::medalTimesOf(run, rules);
        const auto medal = seconds ? race::medalWithin(*seconds, state.tick) : std::nullopt;
        return {.medal = medal, .beatsHost = medal == race::Medal::Gold};
    }
    if (state.mode == race::Mode::Pack) {
        const int position = race::placeOf(state, 0);
        const auto medal = podiumMedal(position);
        return {medal, medal.has_value(), state.cars.size() > 1 && position < race::placeOf(state, 1)};
    }
    if (state.outcome != race::Outcome::FirstWins) return {};
    return {stageAt(tour, run.tourStage.value()).medalFor(state.tick), true, true};
}

TourStanding::TourStanding(const std::vector<race::Stage>& tour, const storage::Progress& progress,
                           const storage::Achievements& achievements) {
    for (int number = 1; number <= std::ssize(tour); ++number) {
        Place& place = m_places.emplace_back();
        for (const MedalEvent event : base::valuesOf<MedalEvent>)
            place.medals[event] = achievements.medalIn(number, event);
        // Version 1.0 stores only the time of a won duel.
        const auto won = progress.bestTicks(number);
        auto& duel = place.medals[MedalEvent::Duel];
        if (won) duel = std::max(duel, stageAt(tour, number).medalFor(*won));
        place.isPassed = won || duel || place.medals[MedalEvent::Race];
    }
}

int TourStanding::medalsAt(int place) const {
    int sum = 0;
    for (const MedalEvent event : tourEvents) sum += medalCount(medalIn(place, event));
    return sum;
}

int TourStanding::medals() const {
    int sum = 0;
    for (int place = 1; place <= placeCount(); ++place) sum += medalsAt(place);
    return sum;
}

int TourStanding::nextPlace() const {
    int place = 1;
    while (place < placeCount() && isPassed(place)) ++place;
    return place;
}

} // namespace pothole::career
