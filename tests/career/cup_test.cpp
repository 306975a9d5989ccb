#include "field.hpp"
#include "pothole/race/standings.hpp"
#include "pothole/race/step.hpp"
#include "pothole/storage/autosave.hpp"
#include "support/files.hpp"

#include <doctest/doctest.h>

namespace pothole::career {
namespace {

using Results = std::vector<std::vector<int>>;

void driveFor(storage::Run& run, int ticks) {
    race::Events events;
    for (; ticks > 0 && !run.state.isOver(); --ticks)
        stepSeats(run.state, gameRules(), askSeats(run.state, gameRules(), {}), events);
}

std::vector<std::size_t> orderAfter(const Results& results) {
    std::vector<std::size_t> seats;
    for (const CupStanding& standing : cupTable(results)) seats.push_back(standing.seat);
    return seats;
}

/// On the grid of its second race.
storage::Run cupAfterOneRace() {
    storage::Run run = startCup(gameRules(), fieldOf(1), stockCups[0].circuits());
    driveFor(run, race::maxTicks);
    return afterCupRace(gameRules(), run);
}

} // namespace

TEST_CASE("the stock cups have every circuit once, and any other list is the players' own") {
    std::vector<int> numbers;
    for (const StockCup& cup : stockCups) {
        CHECK(cupId(cup.circuits()) == cup.id);
        for (const race::CircuitChoice circuit : cup.circuits()) numbers.push_back(circuit.number);
    }
    CHECK(numbers == std::vector{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12});
    CHECK(cupId({{1}, {2}, {3}, {4, race::Direction::Reverse}}) == "own");
    CHECK_CONTAINS(test::errorOf([] { startCup(gameRules(), fieldOf(1), {}); }), "a cup has 1 to 24 races");
    CHECK_CONTAINS(test::errorOf([] { startCup(gameRules(), fieldOf(1), {{1}, {13}}); }), "no circuit 13");
}

TEST_CASE("places give 10, 8, 6, 5, 4, 3, 2 and 1 points, which add up") {
    const std::vector<CupStanding> table =
        cupTable(Results{{7, 6, 5, 4, 3, 2, 1, 0}, {6, 5, 4, 3, 2, 1, 0, 7}});
    std::vector<std::pair<std::size_t, int>> points;
    points.reserve(table.size());
    for (const CupStanding& standing : table) points.emplace_back(standing.seat, standing.points);
    CHECK(points == decltype(points){{6, 18}, {5, 14}, {7, 11}, {4, 11}, {3, 9}, {2, 7}, {1, 5}, {0, 3}});
    CHECK(table[2].places == std::vector{1, 8});
}

TEST_CASE("on equal points the better places decide, and then the latest race") {
    // Seat 1 has a win and a third, and seat 0 two seconds and the latest race.
    CHECK(orderAfter({{1, 0, 2, 3}, {3, 0, 1, 2}}) == std::vector<std::size_t>{1, 0, 3, 2});
    CHECK(orderAfter({{0, 1}, {1, 0}}).front() == 1);
    CHECK(orderAfter({{1, 0}, {0, 1}}).front() == 0);
}

TEST_CASE("a cup keeps its field, and goes the same however often it is saved and loaded") {
    const test::TempFolder folder;
    const auto reloaded = [&](const storage::Run& run) {
        storage::writeSave(folder.path() / "cup.json", run);
        return storage::readSave(folder.path() / "cup.json", gameRules()).run;
    };
    const std::vector<race::CircuitChoice> circuits{{9}, {3, race::Direction::Reverse}, {5}, {8}};
    race::RaceSetup field = fieldOf(4);
    field.entrants[3].help.cornerBraking = true;
    const storage::Run start = startCup(gameRules(), field, circuits);
    storage::Run straight = start;
    storage::Run interrupted = start;
    for (const race::CircuitChoice circuit : circuits) {
        REQUIRE(straight.state.circuit == circuit);
        for (std::size_t seat = 0; seat < race::maxCars; ++seat) {
            CHECK(straight.state.cars[seat].model == start.state.cars[seat].model);
            CHECK(straight.state.cars[seat].rival == start.state.cars[seat].rival);
            CHECK(straight.state.cars[seat].help == start.state.cars[seat].help);
        }
        driveFor(straight, race::maxTicks);
        while (!interrupted.state.isOver()) {
            interrupted = reloaded(interrupted);
            driveFor(interrupted, 777);
        }
        REQUIRE(interrupted == straight);
        const std::size_t winner = race::standings(straight.state).front();
        straight = afterCupRace(gameRules(), straight);
        interrupted = afterCupRace(gameRules(), interrupted);
        CHECK(std::cmp_equal(straight.cup->results.back().front(), winner));
    }
    CHECK(isComplete(*straight.cup));
    CHECK(interrupted == straight);
}

TEST_CASE("a restarted race of a cup is the one that stood on the grid") {
    const storage::Run grid = cupAfterOneRace();
    storage::Run run = grid;
    driveFor(run, 500);
    CHECK(restartCupRace(gameRules(), run) == grid);
}

TEST_CASE("a save whose cup does not fit its race is refused with the cause") {
    const test::TempFolder folder;
    const storage::Run good = cupAfterOneRace();
    const auto problemWith = [&](auto spoil) {
        storage::Run run = good;
        spoil(*run.cup);
        return test::errorOf([&] {
            storage::writeSave(folder.path() / "cup.json", run);
            storage::readSave(folder.path() / "cup.json", gameRules());
        });
    };
    using storage::Cup;
    CHECK(problemWith([](Cup&) {}) == "no error");
    CHECK_CONTAINS(problemWith([](Cup& cup) { cup.circuits[3].number = 13; }), "cup.circuits[3].number");
    CHECK_CONTAINS(problemWith([](Cup& cup) { cup.circuits[1].number = 7; }), "the cup's next circuit");
    CHECK_CONTAINS(problemWith([](Cup& cup) { cup.results[0].pop_back(); }), "every seat once");
    CHECK_CONTAINS(problemWith([](Cup& cup) { cup.results[0][0] = cup.results[0][1]; }), "every seat once");
    CHECK_CONTAINS(problemWith([](Cup& cup) { cup.circuits.resize(1); }), "cup.results");
}

TEST_CASE("a cup has one autosave, which short races do not push out") {
    const test::TempFolder temp;
    const storage::DataFolder folder{temp.path()};
    storage::Notices notices;
    const auto runIn = [&](int slot) { return readSlot(folder, slot, gameRules()).saved.value().run; };

    storage::Run cup = startCup(gameRules(), fieldOf(1), stockCups[0].circuits());
    driveFor(cup, 2000);
    writeAutosave(folder, cup, gameRules(), notices);
    driveFor(cup, race::maxTicks);
    cup = afterCupRace(gameRules(), cup);
    writeAutosave(folder, cup, gameRules(), notices);
    CHECK(runIn(storage::autosaveSlot) == cup);
    CHECK_FALSE(slotWrittenAt(folder, storage::previousAutosaveSlot));

    for (int races = 0; races < 3; ++races) {
        storage::Run other{.state = startRace(gameRules(), fieldOf(1)), .id = storage::newRunId()};
        writeAutosaveIfFree(folder, other, gameRules(), notices);
        CHECK(runIn(storage::autosaveSlot).id != other.id);
        driveFor(other, 100);
        writeAutosave(folder, other, gameRules(), notices);
        CHECK(runIn(storage::previousAutosaveSlot) == cup);
    }
}

} // namespace pothole::career
