#include "pothole/storage/new_run.hpp"
#include "tours.hpp"

#include <doctest/doctest.h>

namespace pothole::test {

TEST_CASE_FIXTURE(Fixture, "Enter a few times starts a race, with the choices of the last one") {
    pressEnterUntilRacing(*this);
    relaunch();
    openRoadsOf(*this, "mode.bot");
    chooseItem(6, Device::Keyboard);
    choose("bot.ace");
    choose("car.gecko");

    relaunch();
    choose("menu.race");
    pressEnterUntilRacing(*this);
    const race::RaceState state = raceNow(*this);
    CHECK(state.level == 7);
    CHECK(state.circuit == race::CircuitChoice{7});
    CHECK(state.cars[0].model.name == "gecko");
    CHECK(std::get<race::Bot>(state.drivers[1]).rank == race::BotRank::Ace);
}

TEST_CASE_FIXTURE(Fixture, "Esc on the main menu only points at Quit") {
    press(Key::Escape);
    press(Key::Escape);
    REQUIRE(screen() == "menu");
    press(Key::Enter);
    CHECK(screen() == "closed");
}

TEST_CASE_FIXTURE(Fixture, "a bot never gets the player's model") {
    grantEveryReward(*this);
    const std::size_t models = game().rules.models.size();
    for (std::size_t model = 0; model < models; ++model) {
        for (std::size_t seed = 0; seed < models; ++seed) {
            game().open("modes");
            choose("mode.bot");
            choose("level.seed");
            type(std::to_string(seed));
            while (screen() != "cars") press(Key::Enter);
            chooseItem(model, Device::Keyboard);
            const auto cars = raceNow(*this).cars;
            CHECK(cars[0].model.name == game().rules.models[model].name);
            CHECK(cars[1].model.name != cars[0].model.name);
        }
    }
}

TEST_CASE_FIXTURE(Fixture, "two players have a cursor each, and never the same model") {
    shell().settings().players[0].car = shell().settings().players[1].car = game().rules.models[0].name;
    openRoadsOf(*this, "mode.versus");
    press(Key::Enter);
    std::array<std::size_t, 2> expected{0, 1};
    SUBCASE("a cursor steps over the other") {
        press(Key::D);
        press(Key::Right);
        press(Key::Enter);
        CHECK(screen() == "cars");
        press(Key::Space);
        expected = {2, 3};
    }
    SUBCASE("a click on the other's car is refused") {
        chooseItem(4, Device::Mouse);
        chooseItem(4, Device::Mouse);
        CHECK(screen() == "cars");
        chooseItem(5, Device::Mouse);
        expected = {4, 5};
    }
    SUBCASE("one pad chooses for both") {
        press(PadControl::South);
        press(PadControl::Left);
        press(PadControl::South);
        expected = {0, 8}; // The elephant is earned last.
    }
    const auto cars = raceNow(*this).cars;
    for (const std::size_t seat : {0U, 1U})
        CHECK(cars[seat].model.name == game().rules.models[expected[seat]].name);
}

TEST_CASE_FIXTURE(Fixture, "the seed on show is the one raced, and can be typed in") {
    openRoadsOf(*this, "mode.obstacle");
    std::string seed = item("level.seed").value;
    SUBCASE("fresh") {}
    SUBCASE("typed") {
        choose("level.seed");
        type("4x2-0");
        press(Key::Enter);
        seed = "420";
    }
    pressEnterUntilRacing(*this);
    CHECK(std::to_string(raceNow(*this).seed) == seed);
    CHECK(shows("seed " + seed));
}

TEST_CASE_FIXTURE(Fixture, "the daily road is seeded by the date") {
    const race::Seed before = storage::dailySeed();
    openRoadsOf(*this, "mode.obstacle");
    choose("level.daily");
    pressEnterUntilRacing(*this);
    CHECK(raceNow(*this).seed >= before);
    CHECK(raceNow(*this).seed <= storage::dailySeed());
}

TEST_CASE("track files are in the level menu, and a broken one says what is wrong") {
    for (const Device device : everyDevice) {
        const Fixture game;
        game.folder.write("tracks/broken.json", R"({"sections": [{"length": -5}]})");
        for (int number = 10; number < 25; ++number) {
            game.folder.write(
                fmt::format("tracks/{}.json", number),
                fmt::format(R"({{"name": "Đèo {}", "sections": [{{"length": 500}}]}})", number));
        }
        openRoadsOf(game, "mode.obstacle");
        game.choose("broken.json", device);
        REQUIRE(game.screen() == "levels");
        CHECK_CONTAINS(game.shell().toasts.showing(), "broken.json");
        CHECK_CONTAINS(game.shell().toasts.showing(), "length");
        game.choose("Đèo 24", device);
        pressEnterUntilRacing(game);
        CHECK(raceNow(game).trackName == "Đèo 24");
    }
}

TEST_CASE_FIXTURE(Fixture, "How to play shows each item's name and effect") {
    choose("menu.help");
    moveTo("help.items");
    for (const std::string_view kind : base::namesOf<race::ItemKind>)
        CHECK(shows(fmt::format("item.{}", kind)));
    CHECK(shows("Pothole takes 10%"));
    CHECK(shows("takes 20%"));
}

TEST_CASE_FIXTURE(Fixture, "the hints show the keys of the device in use") {
    press(Key::Down);
    CHECK(shows("Enter Select"));
    CHECK_FALSE(window.pointerVisible);
    press(PadControl::Down);
    CHECK(shows("A Select"));
    point({5, 5});
    CHECK(window.pointerVisible);
}

} // namespace pothole::test
