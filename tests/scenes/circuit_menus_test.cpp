#include "pothole/race/circuit.hpp"
#include "tours.hpp"

#include <doctest/doctest.h>

namespace pothole::test {

using race::CircuitChoice;
using race::Direction;

TEST_CASE("the circuit is offered first, except for the obstacle run") {
    for (const char* mode : {"mode.pack", "mode.trial", "mode.obstacle", "mode.bot", "mode.versus"}) {
        INFO(std::string(mode));
        const Fixture game;
        openRoadsOf(game, mode);
        game.moveToItem(2, Device::Keyboard);
        pressEnterUntilRacing(game);
        const race::RaceState state = raceNow(game);
        CHECK(state.level == 3);
        CHECK(state.circuit == (state.isEndless() ? std::nullopt : std::optional(CircuitChoice{3})));
    }
}

TEST_CASE("each device chooses the kind of road, which is named, restarted and remembered") {
    const std::array<std::pair<std::optional<CircuitChoice>, const char*>, 3> roads{{
        {CircuitChoice{1, Direction::Reverse}, "Circuit 1, reverse"},
        {CircuitChoice{CircuitChoice::random}, "Random circuit · seed"},
        {std::nullopt, "Level 1 · seed"},
    }};
    for (std::size_t index = 0; index < roads.size(); ++index) {
        const auto& [circuit, name] = roads[index];
        Fixture game;
        grantEveryReward(game);
        openRoadsOf(game, "mode.bot");
        for (std::size_t step = 0; step <= index; ++step) game.act(Action::Right, everyDevice[index]);
        pressEnterUntilRacing(game);
        const race::RaceState first = raceNow(game);
        CHECK(first.circuit == circuit);
        game.press(Key::Escape);
        CHECK(game.shows(name));
        game.choose("pause.restart");
        CHECK(raceNow(game).road == first.road);

        game.relaunch();
        game.choose("menu.race");
        pressEnterUntilRacing(game);
        CHECK(raceNow(game).circuit == circuit);
    }
}

TEST_CASE_FIXTURE(Fixture, "a seed that is typed in gives that random circuit again") {
    openRoadsOf(*this, "mode.trial");
    moveToItem(4, Device::Keyboard);
    choose("level.seed", Device::Mouse);
    type("4242");
    press(Key::Enter);
    pressEnterUntilRacing(*this);
    CHECK(raceNow(*this).road.lap(0) == circuitTrack(game().rules, {CircuitChoice::random}, 5, 4242).lap());
}

TEST_CASE_FIXTURE(Fixture, "a player's own circuit has its place, and can be raced in reverse") {
    folder.write("tracks/stadium.json", R"({"format": 2, "name": "Stadium", "place": "sai_gon", "sections":
        [{"length": 400}, {"length": 157.08, "turn": 180}, {"length": 400}, {"length": 157.08, "turn": 180}]})");
    openRoadsOf(*this, "mode.bot");
    press(Key::Right);
    choose("Stadium");
    pressEnterUntilRacing(*this);
    CHECK(raceNow(*this).level == 3);
    CHECK(raceNow(*this).road.lap(0).corners().front().side() == -1);
}

TEST_CASE_FIXTURE(Fixture, "a score on a circuit shows in that circuit's table and in no other") {
    grantEveryReward(*this);
    shell().settings().players[0].name = "Thu Ha";
    raceToResults(*this, runAboutToEnd({.circuit = CircuitChoice{2, Direction::Reverse}}));
    CHECK(shows("Circuit 2, reverse"));
    choose("results.next_circuit");
    CHECK(raceNow(*this).circuit == CircuitChoice{3, Direction::Reverse});

    game().open("scores");
    std::vector<std::string> showing;
    for (int kind = 0; kind < 4; ++kind) {
        for (int level = 0; level < 14; ++level) {
            if (shows("Thu Ha"))
                showing.push_back(item("road.kind").value + ' ' + item("scores.level").value);
            choose("scores.level");
        }
        choose("road.kind");
    }
    showing.erase(std::ranges::unique(showing).begin(), showing.end());
    CHECK(showing == std::vector<std::string>{"Reverse 2  Mỹ Thuận Bridge"});
}

TEST_CASE_FIXTURE(Fixture, "a save's card says which kind of road it is on") {
    storage::writeSave(data().slot(1), runAtTheStart({.circuit = CircuitChoice{9, Direction::Reverse}}));
    choose("menu.load");
    CHECK(shows("Hải Vân"));
    CHECK(shows("road.reverse"));
}

} // namespace pothole::test
