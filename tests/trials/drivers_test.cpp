#include "pothole/race/step.hpp"
#include "pothole/trials/pilots.hpp"
#include "pothole/trials/way_search.hpp"
#include "subject.hpp"

#include <doctest/doctest.h>

namespace pothole::trials {

using namespace race;

namespace {

RaceState onStraight(const Rules& rules, std::vector<Item> items = {}) {
    const Track track{.sections = {{.length = 2000}}, .items = std::move(items)};
    return startRace(rules, {.mode = Mode::Obstacle, .track = track});
}

/// Snow piles across the road from the left-hand edge to `lastLane`.
std::vector<Item> wallAt(Fixed at, Fixed lastLane) {
    std::vector<Item> piles;
    for (Fixed lane = lastLane; lane > -2.5_fx; lane -= 0.5_fx)
        piles.push_back({ItemKind::SnowPile, at, lane});
    return piles;
}

/// Ticks until a pilot's keys first show that its car has been moved to the edge of the road.
int ticksToNotice(const Rules& rules, const Pilot& undisturbed, const Pilot& disturbed) {
    constexpr int movedAt = 310;
    std::array states{onStraight(rules), onStraight(rules)};
    Events events;
    for (int tick = 0; tick < 1000; ++tick) {
        if (tick == movedAt) states[1].cars[0].side.lane = 1.7_fx;
        const std::array keys{undisturbed(states[0]), disturbed(states[1])};
        if (keys[0] != keys[1]) return tick - movedAt;
        for (std::size_t i = 0; i < 2; ++i) step(states[i], rules, {keys[i]}, events);
    }
    return -1;
}

} // namespace

TEST_CASE("the human model is a quarter of a second late, and the clumsy one half a second") {
    const Rules rules = quickSubject().rules;
    const int human = ticksToNotice(rules, humanPilot(rules, 1), humanPilot(rules, 1));
    CHECK(human >= 25);
    CHECK(human < 35);
    CHECK(ticksToNotice(rules, clumsyPilot(), clumsyPilot()) == 50);
}

TEST_CASE("the search finds a gap that the guiding bot is too short-sighted for") {
    Rules rules = quickSubject().rules;
    rules.bots[BotRank::Ace].overlookChance = 1;
    const RaceState start = onStraight(rules, wallAt(300, 1));
    const auto way = findWay(rules, start, 400);
    REQUIRE(way.has_value());
    CHECK(replay(rules, start, *way, 400).fair);
}

TEST_CASE("the search finds no way through a wall, and does not count the verge as one") {
    const Rules rules = quickSubject().rules;
    CHECK_FALSE(findWay(rules, onStraight(rules, wallAt(10, 1.5_fx)), 100).has_value());
}

TEST_CASE("a replay is unfair if it loses HP, slows below 60%, never gets going or stops short") {
    const Rules rules = quickSubject().rules;
    const RaceState clear = onStraight(rules);
    const Way flatOut(1500, {.accelerate = true});
    Way dawdling = flatOut;
    std::fill_n(dawdling.begin() + 600, 50, Command{.brake = true});
    Way late = flatOut;
    std::fill_n(late.begin(), 400, Command{});
    CHECK(replay(rules, clear, flatOut, 300).fair);
    CHECK_FALSE(replay(rules, onStraight(rules, wallAt(300, 2)), flatOut, 300).fair);
    CHECK_FALSE(replay(rules, clear, dawdling, 300).fair);
    CHECK_FALSE(replay(rules, clear, late, 300).fair);
    CHECK_FALSE(replay(rules, clear, flatOut, 1900).fair);
}

TEST_CASE("a replay notices flags that go up too late") {
    Rules rules = quickSubject().rules;
    const auto warning = [&](ItemKind kind) {
        return replay(rules, onStraight(rules, {{kind, 300, 1.5_fx}}), Way(900, {.accelerate = true}), 300)
            .warningSeconds;
    };
    CHECK(warning(ItemKind::SnowPile) > 1.2);
    rules.tuning.sight.flagged = 90;
    CHECK(warning(ItemKind::SnowPile) < 1.2);
    CHECK(warning(ItemKind::Traffic) < 1.2);
}

} // namespace pothole::trials
