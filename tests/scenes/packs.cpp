#include "packs.hpp"

#include "career/cup.hpp"
#include "pothole/race/pack.hpp"
#include "session/race_session.hpp"

namespace pothole::test {

race::RaceSetup packSetup(std::size_t players, race::BotRank playersRank, race::BotRank rivalsRank,
                          int laps) {
    std::vector<race::Entrant> people;
    people.reserve(players);
    for (std::size_t player = 0; player < players; ++player)
        people.push_back({.model = player, .driver = race::Bot{.rank = playersRank}, .player = player});
    return {.mode = race::Mode::Pack,
            .laps = laps,
            .entrants = fillGrid(content().rules, people, race::maxCars, rivalsRank, 1),
            .circuit = race::CircuitChoice{}};
}

storage::Run packAboutToEnd(storage::Run run) {
    session::RaceSession rehearsal(content().rules, run);
    while (!rehearsal.havePlayersFinished() && !rehearsal.state().isOver()) rehearsal.advance();
    session::RaceSession session(content().rules, std::move(run));
    session.runTo(rehearsal.state().tick - 1);
    run = session.run();
    for (std::size_t player = 0; player < run.state.playerCount(); ++player)
        seatDriver(run.state, run.state.seatOf(player), race::Person{});
    run.peopleOnly = run.morePeopleOnly = {true, true};
    return run;
}

storage::Run packAboutToEnd(const race::RaceSetup& setup) {
    return packAboutToEnd(runAtTheStart(setup));
}

storage::Run withFirstSeatIn(int place, storage::Run run) {
    for (std::size_t seat = 0; seat < run.state.cars.size(); ++seat) {
        race::Car& car = run.state.cars[seat];
        car.laps = run.state.laps;
        car.distance = run.state.road.lapStart(car.laps);
        car.tally.lapStartTick = 58'800 + (seat == 0 ? 100 * place + 50 : 100 * static_cast<int>(seat));
        car.tally.bestLapTicks = 8888;
    }
    run.state.tick = 60'000;
    run.state.outcome = race::Outcome::Finished;
    return run;
}

storage::Run cupAfter(const race::RaceSetup& field, std::vector<race::CircuitChoice> circuits,
                      std::size_t races, const std::vector<int>& order) {
    storage::Run run = career::startCup(content().rules, field, std::move(circuits));
    run.cup->results.assign(races, order);
    return career::restartCupRace(content().rules, run);
}

} // namespace pothole::test
