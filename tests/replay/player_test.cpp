#include "pothole/race/report.hpp"
#include "pothole/race/standings.hpp"
#include "replay/player.hpp"
#include "replay/positions.hpp"
#include "replay/verifier.hpp"
#include "support/files.hpp"
#include "taping.hpp"

#include <doctest/doctest.h>

namespace pothole::replay {
namespace {

using namespace race;

Rules retunedRules() {
    Rules changed = installedRules();
    changed.tuning.hp = 3;
    changed.tuning.turbo.ticks /= 2;
    changed.layout.endlessLap += 500;
    for (CarModel& model : changed.models) model.topSpeed -= 30;
    return changed;
}

} // namespace

TEST_CASE("seeking, either way, gives the very world that was raced") {
    Taping taping(packSetup());
    std::vector hashes{worldHash(taping.state)};
    while (taping.state.tick < 1700) hashes.push_back(worldHash(taping.drive(1).state));
    Player player(installedRules(), std::make_shared<const Replay>(taping.replay()));
    REQUIRE(player.isExact());
    for (const int tick : {1700, 0, 499, 500, 501, 1699, 1500, 20, 1001}) {
        player.seek(tick);
        CHECK(worldHash(player.state()) == hashes[static_cast<std::size_t>(tick)]);
    }
    CHECK(player.keys()[0] == Command{.accelerate = true});
    player.seek(9999);
    CHECK(player.advance().empty());
    CHECK(player.state().tick == 1700);
}

TEST_CASE("under other rules an endless run is shown from its positions, with its own road and traffic") {
    Taping taping({.mode = Mode::Obstacle, .drivers = {Bot{.rank = BotRank::Ace}}});
    std::vector<RaceState> truth;
    while (taping.state.tick < 9000) truth.push_back(taping.drive(1000).state);
    const Rules changed = retunedRules();
    Player player(changed, std::make_shared<const Replay>(taping.drive(13).replay()));
    CHECK_FALSE(player.isExact());
    std::ranges::reverse(truth);
    std::size_t vehicles = 0;
    for (const RaceState& real : truth) {
        player.seek(real.tick);
        const RaceState& shown = player.state();
        CHECK((abs(shown.cars[0].distance - real.cars[0].distance) < 0.1_fx));
        CHECK((abs(shown.cars[0].side.lane - real.cars[0].side.lane) < 0.01_fx));
        CHECK(shown.cars[0].laps == real.cars[0].laps);
        CHECK(shown.cars[0].score.total() == real.cars[0].score.total());
        CHECK(shown.road.lap(real.cars[0].laps) == real.road.lap(real.cars[0].laps));
        CHECK(shown.traffic.size() == real.traffic.size());
        vehicles += real.traffic.size();
    }
    CHECK(vehicles > 0);
}

TEST_CASE("keys that no longer give the recorded race are not played") {
    const std::string json = edited(Taping(packSetup()).drive(600).json(), "", "600u", "600d");
    Player player(installedRules(), std::make_shared<const Replay>(parseReplay(json, "r")));
    CHECK_FALSE(player.isExact());
    player.seek(600);
    CHECK((player.state().cars[0].distance > 50));
}

// Written by `pothole sim --mode pack --cars 4 --laps 1 --circuit 2 --record`. Never regenerate it.
TEST_CASE("a real file of format 1 still plays after the tuning is changed, and is not verifiable") {
    const auto replay =
        std::make_shared<const Replay>(readReplay(test::sourceFolder() / "tests/replay/format-1/pack.json"));
    const Rules changed = retunedRules();
    CHECK_CONTAINS(verify(*replay, changed).problem, "not verifiable");

    Player player(changed, replay);
    CHECK_FALSE(player.isExact());
    std::vector<std::pair<std::size_t, int>> finishes;
    while (!player.isAtEnd()) {
        for (const Event& event : player.advance()) {
            if (event.kind == EventKind::Finish) finishes.emplace_back(event.seat, event.tick);
        }
    }
    CHECK(finishes == decltype(finishes){{1, 5143}, {2, 5163}, {0, 5184}, {3, 5299}});
    CHECK(standings(player.state()) == std::vector<std::size_t>{1, 2, 0, 3});
    CHECK(player.state().outcome == Outcome::Finished);
}

TEST_CASE("a dead heat is shown from positions in the order of the result") {
    Replay replay =
        Taping({.mode = Mode::Versus, .laps = 1, .drivers = {Bot{}, Bot{}}}).drive(maxTicks).replay();
    const auto winner = static_cast<std::size_t>(replay.claim.outcome == Outcome::SecondWins);
    replay.recording.cars[1 - winner] = replay.recording.cars[winner];
    for (const std::size_t first : {0U, 1U}) {
        replay.claim.standings = {static_cast<int>(first), static_cast<int>(1 - first)};
        const RaceState end = stateFromPositions(replay, installedRules(), replay.recording.lastTick());
        CHECK(standings(end).front() == first);
    }
}

} // namespace pothole::replay
