#include "tours.hpp"

#include "scene_kit/record_book.hpp"
#include "scenes/garage.hpp"

namespace pothole::test {

void grantMedals(const Fixture& fixture, int medals) {
    storage::Achievements granted;
    for (int medal = 0; medal < medals; ++medal) {
        granted.award({medal / career::medalsPerPlace + 1,
                       career::tourEvents[static_cast<std::size_t>(medal / 3 % 3)],
                       base::valuesOf<race::Medal>[static_cast<std::size_t>(medal % 3)]});
    }
    fixture.game().records().add(granted);
    fixture.waitForFiles();
}

void grantEveryReward(const Fixture& fixture) {
    grantMedals(fixture, career::allRewards().back().price);
}

int medalsOf(const Fixture& fixture) {
    return scenes::standingOf(fixture.game()).medals();
}

storage::Run eventAtTheStart(int place, MedalEvent event) {
    storage::Run run = runAtTheStart(career::eventSetup(content().rules, content().tour, place, event, {}));
    run.tourStage = place;
    return run;
}

storage::Run eventOver(int place, MedalEvent event, bool isWon) {
    storage::Run run = eventAtTheStart(place, event);
    if (event == MedalEvent::Race) return withFirstSeatIn(isWon ? 0 : 7, run);
    race::RaceState& state = run.state;
    state.tick = isWon ? 8888 : 28'888;
    state.outcome = race::Outcome::Finished;
    if (event == MedalEvent::Duel)
        state.outcome = isWon ? race::Outcome::FirstWins : race::Outcome::SecondWins;
    race::Car& first = isWon ? state.cars.front() : state.cars.back();
    first.laps = state.laps;
    first.distance = state.road.lapStart(state.laps);
    first.tally.lapStartTick = state.tick;
    run.recording = {.model = "comet", .ticks = state.tick, .samples = {{0, 0}}};
    return run;
}

} // namespace pothole::test
