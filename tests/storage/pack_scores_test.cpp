#include "desk.hpp"
#include "pothole/race/pack.hpp"
#include "pothole/race/step.hpp"

namespace pothole::storage {
namespace {

/// Driven to the end by bots, with four people then put into the players' seats.
Run finishedPack(std::optional<race::CircuitChoice> circuit) {
    std::vector<race::Entrant> people;
    people.reserve(race::maxPlayers);
    for (std::size_t player = 0; player < race::maxPlayers; ++player)
        people.push_back({.model = player, .driver = race::Bot{}, .player = player});
    const race::RaceSetup setup{.mode = Mode::Pack,
                                .entrants =
                                    fillGrid(gameRules(), people, race::maxCars, race::BotRank::Club, 1),
                                .circuit = circuit};
    Run run{.state = startRace(gameRules(), setup), .id = newRunId()};
    race::Events events;
    while (!run.state.isOver())
        stepSeats(run.state, gameRules(), askSeats(run.state, gameRules(), {}), events);
    for (std::size_t seat = 0; seat < race::maxPlayers; ++seat) seatDriver(run.state, seat, race::Person{});
    return run;
}

const Run& packOnFirstCircuit() {
    static const Run run = finishedPack(race::CircuitChoice{});
    return run;
}

} // namespace

TEST_CASE_FIXTURE(Desk, "each of four people enters the pack's table once, with the time that they drove") {
    const Run& run = packOnFirstCircuit();
    for (std::size_t seat = 0; seat < race::maxCars; ++seat)
        CHECK(enterScore(*this, run, std::to_string(seat), seat) == (seat < 4));
    CHECK_FALSE(enterScore(*this, run, "Again", 3));

    const auto entries = readEntries(folder, {.mode = Mode::Pack, .circuit = race::CircuitChoice{}}, notices);
    REQUIRE(entries.size() == 4);
    for (const auto& [row, details] : entries) {
        const race::Car& car = run.state.cars[std::stoul(row.name)];
        CHECK((row.seconds * race::ticksPerSecond).whole() == run.state.finishTick(car));
        CHECK(row.score == car.score.total());
        CHECK(details.value().rival == race::BotRank::Club);
    }
    CHECK(readScores(folder, Mode::Pack, notices).empty());
    CHECK(enterScore(*this, finishedPack(std::nullopt), "Lan", 2));
    CHECK_CONTAINS(readBytes(temp.path() / "highscores" / "pack.txt"), "\nLan\t");
}

TEST_CASE_FIXTURE(Desk, "a seat that a bot has driven stays out of the scores, through a save too") {
    for (std::size_t botsSeat = 0; botsSeat < race::maxPlayers; ++botsSeat) {
        Run run = packOnFirstCircuit();
        seatDriver(run.state, botsSeat, race::Bot{});
        noteDrivers(run);
        seatDriver(run.state, botsSeat, race::Person{});
        writeSave(folder.slot(1), run);
        const Run loaded = runIn(folder, 1);
        for (std::size_t seat = 0; seat < race::maxPlayers; ++seat)
            CHECK(qualifyingRow(folder, loaded, seat).has_value() == (seat != botsSeat));
    }
}

TEST_CASE_FIXTURE(Desk, "help with the throttle and the brake counts for the scores, and with steering not") {
    Run run = packOnFirstCircuit();
    run.state.cars[0].help = {.throttle = true, .cornerBraking = true};
    run.state.cars[1].help = {.steering = true};
    CHECK(qualifyingRow(folder, run, 0));
    CHECK_FALSE(qualifyingRow(folder, run, 1));
}

} // namespace pothole::storage
