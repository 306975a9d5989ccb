#include "field.hpp"

#include "pothole/race/pack.hpp"
#include "support/files.hpp"

namespace pothole::career {

const race::Rules& gameRules() {
    static const race::Rules loaded = race::loadRules(test::assetFolder());
    return loaded;
}

race::RaceSetup fieldOf(std::size_t players) {
    std::vector<race::Entrant> people;
    people.reserve(players);
    for (std::size_t player = 0; player < players; ++player)
        people.push_back(
            {.model = player, .driver = race::Bot{.rank = race::BotRank::Club}, .player = player});
    return {.mode = race::Mode::Pack,
            .seed = 11,
            .laps = 1,
            .entrants = fillGrid(gameRules(), people, race::maxCars, race::BotRank::Club, 11),
            .circuit = race::CircuitChoice{}};
}

storage::Run finishedIn(const race::RaceSetup& setup, const std::vector<int>& ticks) {
    storage::Run run{.state = startRace(gameRules(), setup)};
    for (std::size_t seat = 0; seat < ticks.size(); ++seat) {
        run.state.cars[seat].laps = run.state.laps;
        run.state.cars[seat].tally.lapStartTick = ticks[seat];
    }
    run.state.tick = std::ranges::max(ticks);
    run.state.outcome = race::Outcome::Finished;
    return run;
}

} // namespace pothole::career
