#include "../../src/scenes/menus/car_ratings.hpp"
#include "pothole/race/pack.hpp"
#include "pothole/race/step.hpp"
#include "races.hpp"

#include <doctest/doctest.h>

namespace pothole::test {
namespace {

struct PackLobby : Fixture {
    PackLobby() {
        for (int presses = 0; presses < 3; ++presses) press(Key::Enter);
    }

    void pressEach(std::initializer_list<Key> keys) const {
        for (const Key key : keys) press(key);
    }

    /// The players whose cars are moving a moment after the green light.
    std::vector<std::size_t> movers() const {
        advance(countdownSeconds + 0.2F, 10);
        const race::RaceState state = raceNow(*this);
        std::vector<std::size_t> moving;
        for (std::size_t player = 0; player < state.playerCount(); ++player) {
            if (state.cars[state.seatOf(player)].speed > 0) moving.push_back(player);
        }
        return moving;
    }
};

using PlayerList = std::vector<std::size_t>;

/// How far the car is from the middle after half a second in a corner, at a speed that no model can hold.
float runsWideBy(const race::CarModel& model, const race::RaceSetup& ring) {
    race::RaceState state = runAtTheStart(ring).state;
    state.cars[0].model = model;
    race::Events events;
    for (int tick = 0; tick < 50; ++tick) {
        state.cars[0].speed = 190;
        step(state, content().rules, {race::Command{.right = true}}, events);
    }
    return -gfx::real(state.cars[0].side.lane.raw());
}

} // namespace

TEST_CASE_FIXTURE(PackLobby, "on a first launch, Enter four times starts a pack race on the first circuit") {
    press(Key::Enter);
    const race::RaceState state = raceNow(*this);
    CHECK(state.mode == race::Mode::Pack);
    CHECK(state.circuit == race::CircuitChoice{1});
    CHECK(state.cars.size() == 8);
    CHECK(state.playerCount() == 1);
    CHECK(classOf(state) == race::BotRank::Rookie);
}

TEST_CASE_FIXTURE(PackLobby, "the cars stand in the order in which they are earned") {
    float x = 0;
    for (const char* car : {"orchid", "cricket", "otter", "sandfox", "swallow", "rhino", "elephant"}) {
        const ui::MenuItem tile = item(fmt::format("car.{}", car));
        CHECK(std::exchange(x, tile.area.x) < tile.area.x);
    }
    for (int step = 0; step < 7; ++step) press(Key::D);
    CHECK(labels()[menu().focus()] == "Otter");
}

TEST_CASE_FIXTURE(PackLobby, "once somebody is ready, the screen says whom it waits for and their key") {
    pressEach({Key::Up, Key::I});
    CHECK_FALSE(shows("cars.waiting"));
    CHECK(shows("SPACE P1 To start:"));
    pressEach({Key::Space, Key::Enter});
    CHECK(shows("H P3 Waiting for"));
}

TEST_CASE_FIXTURE(PackLobby, "the high scores open on the mode and road that were chosen last") {
    game().open("scores");
    CHECK(item("scores.mode").value == "Pack race");
    CHECK(item("road.kind").value == "Circuit");
}

TEST_CASE_FIXTURE(Fixture, "a player of version 1.0 finds the mode that they played last") {
    folder.write("saves/settings.json", R"({"format": 1, "choices": {"mode": "versus"}, "has_raced": true})");
    relaunch();
    choose("menu.race");
    CHECK(labels()[menu().focus()] == "Two players");
    choose("mode.pack");
    CHECK_CONTAINS(readBytes(data().settings()), R"("mode": "versus")");
}

TEST_CASE_FIXTURE(PackLobby, "a lone player may use either set of keys without anybody joining") {
    pressEach(
        {Key::D, Key::Right, Key::Down, Key::Right, Key::Down, Key::Left, Key::Left, Key::Up, Key::Enter});
    const race::RaceState state = raceNow(*this);
    CHECK(state.playerCount() == 1);
    CHECK(state.cars[0].model.name == game().rules.models[2].name);
    CHECK(classOf(state) == race::BotRank::Club);
    CHECK(state.cars.size() == 6);
}

TEST_CASE_FIXTURE(PackLobby, "four players join by their keys, and the race waits until all are ready") {
    pressEach({Key::Up, Key::I, Key::Numpad8, Key::D, Key::J, Key::Space, Key::Enter, Key::H, Key::Space});
    REQUIRE(screen() == "cars");
    press(Key::Numpad0);
    const race::RaceState state = raceNow(*this);
    REQUIRE(state.playerCount() == 4);
    const std::array<std::size_t, 4> models{4, 1, 0, 3};
    for (std::size_t player = 0; player < 4; ++player)
        CHECK(state.cars[state.seatOf(player)].model.name == game().rules.models[models[player]].name);
    std::set<std::string> names;
    for (const race::Car& car : state.cars) names.insert(car.model.name);
    CHECK(names.size() == 8);
    hold(Key::Up);
    hold(Key::Numpad8);
    CHECK(movers() == PlayerList{1, 3});
}

TEST_CASE_FIXTURE(PackLobby, "players drive with what they joined with, after a new launch too") {
    press(PadControl::West, 5);
    press(Key::Numpad5);
    pressEach({Key::Space, Key::Numpad0});
    press(PadControl::South, 5);
    REQUIRE(screen() == "race");
    SUBCASE("at once") {}
    SUBCASE("from Continue") {
        relaunch();
        choose("menu.continue");
    }
    hold(PadControl::South, 5);
    hold(Key::Numpad8);
    CHECK(movers() == PlayerList{1, 2});
}

TEST_CASE_FIXTURE(PackLobby, "each player chooses their own help") {
    pressEach({Key::I, Key::K, Key::K, Key::H, Key::K, Key::L, Key::K, Key::H, Key::Space});
    const race::RaceState state = raceNow(*this);
    CHECK(state.cars[state.seatOf(0)].help == race::Help{});
    CHECK(state.cars[state.seatOf(1)].help == race::Help{.cornerBraking = true, .steering = true});
}

TEST_CASE_FIXTURE(PackLobby, "going back takes back a readiness, then a player, and then leaves") {
    press(PadControl::South);
    pressEach({Key::I, Key::K, Key::Space});
    press(PadControl::East);
    press(Key::Escape);
    CHECK_FALSE(shows("cars.ready"));
    SUBCASE("those who stay keep their keys") {
        pressEach({Key::H, Key::Space});
        hold(Key::I);
        CHECK(movers() == PlayerList{1});
    }
    SUBCASE("to the roads") {
        press(Key::Escape);
        CHECK(screen() == "cars");
        press(Key::Escape);
        CHECK(screen() == "levels");
    }
}

TEST_CASE_FIXTURE(PackLobby, "the grid is never smaller than the number of players") {
    shell().settings().choices.packCars = 2;
    pressEach({Key::Up, Key::I, Key::Space, Key::Enter, Key::H});
    CHECK(raceNow(*this).cars.size() == 3);
}

TEST_CASE("a model with a longer cornering bar holds a corner better, in the dry, in rain and on dirt") {
    const race::Rules& rules = content().rules;
    for (const char* conditions :
         {R"("lanes": 6)", R"("lanes": 6, "weather": "rain")", R"("lanes": 6, "terrain": "dirt")"}) {
        const std::string ring =
            fmt::format(R"({{"format": 2, "sections": [{{"length": 188.5, "turn": 180, {0}}},
            {{"length": 188.5, "turn": 180, {0}}}]}})",
                        conditions);
        const race::RaceSetup setup = trackSetup(race::Mode::Trial, ring);
        const auto ratings = scenes::rateModels(rules, setup.track->lap());
        for (std::size_t better = 0; better < ratings.size(); ++better) {
            for (std::size_t worse = 0; worse < ratings.size(); ++worse) {
                if (ratings[better].grip <= ratings[worse].grip) continue;
                INFO(rules.models[better].name, " and ", rules.models[worse].name, " with ",
                     std::string(conditions));
                CHECK(runsWideBy(rules.models[better], setup) < runsWideBy(rules.models[worse], setup));
            }
        }
    }
}

} // namespace pothole::test
