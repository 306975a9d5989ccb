#include "career/rival_class.hpp"
#include "career/win_tally.hpp"
#include "field.hpp"
#include "pothole/race/pack.hpp"

#include <doctest/doctest.h>

namespace pothole::career {
namespace {

using race::BotRank;

std::optional<BotRank> suggestionAfter(BotRank rank, int playersTicks) {
    const std::vector ticks{playersTicks, 12'000, 12'100, 12'200, 12'300, 12'400, 12'500, 12'600};
    return suggestedClass(finishedIn(inClass(fieldOf(1), rank), ticks).state);
}

} // namespace

TEST_CASE("another class is suggested only to a player who ran away or was dropped") {
    CHECK(suggestionAfter(BotRank::Club, 11'700) == BotRank::Pro);
    CHECK(suggestionAfter(BotRank::Club, 11'750) == std::nullopt);
    CHECK(suggestionAfter(BotRank::Club, 12'900) == std::nullopt);
    CHECK(suggestionAfter(BotRank::Club, 12'950) == BotRank::Rookie);
    CHECK(suggestionAfter(BotRank::Ace, 9000) == std::nullopt);
    CHECK(suggestionAfter(BotRank::Rookie, 20'000) == std::nullopt);
}

TEST_CASE("among several players the best one decides the class") {
    const auto after = [](int first, int second) {
        return suggestedClass(finishedIn(fieldOf(2), {first, second, 900, 900, 900, 900, 900, 900}).state);
    };
    CHECK(after(2000, 700) == BotRank::Pro);
    CHECK(after(2000, 800) == std::nullopt);
    CHECK(after(2000, 1100) == BotRank::Rookie);
}

TEST_CASE("a change of class leaves the players' seats alone") {
    const race::RaceState state = startRace(gameRules(), inClass(fieldOf(1), BotRank::Ace));
    CHECK(race::classOf(state) == BotRank::Ace);
    CHECK(std::get<race::Bot>(state.drivers[0]).rank == BotRank::Club);
}

TEST_CASE("the tally counts each player's wins and the rivals', until something else is played") {
    const auto wonBy = [](std::size_t players, std::size_t seat) {
        std::vector ticks(race::maxCars, 1000);
        ticks[seat] = 900;
        return finishedIn(fieldOf(players), ticks);
    };
    WinTally tally;
    for (const std::size_t seat : {2U, 0U, 5U, 2U, 7U, 2U}) tally.count(wonBy(3, seat));
    CHECK(tally.rounds() == 6);
    CHECK(std::array{tally.winsOf(0), tally.winsOf(1), tally.winsOf(2), tally.rivalWins()} ==
          std::array{1, 0, 3, 2});
    tally.count(wonBy(2, 1));
    CHECK(tally.rounds() == 1);
    CHECK(std::array{tally.winsOf(0), tally.winsOf(1), tally.rivalWins()} == std::array{0, 1, 0});

    storage::Run cup = wonBy(2, 1);
    cup.cup = {.circuits = {{1}, {2}}, .results = {{0, 2, 1}, {1, 0, 2}}};
    tally.count(cup);
    CHECK(std::array{tally.winsOf(0), tally.winsOf(1), tally.rivalWins()} == std::array{1, 0, 0});
}

TEST_CASE("a lone car wins by beating its earlier best on that road") {
    WinTally tally;
    const auto drive = [&](int circuit, int ticks) {
        tally.count(
            finishedIn({.mode = race::Mode::Trial, .circuit = race::CircuitChoice{circuit}}, {ticks}));
        return std::pair(tally.winsOf(0), tally.rivalWins());
    };
    CHECK(drive(1, 9000) == std::pair(0, 0));
    CHECK(drive(1, 9500) == std::pair(0, 1));
    CHECK(drive(1, 9200) == std::pair(0, 2));
    CHECK(drive(1, 8900) == std::pair(1, 2));
    CHECK(drive(2, 7000) == std::pair(1, 2));
}

} // namespace pothole::career
