#include "career/cup.hpp"
#include "career/win_tally.hpp"
#include "pothole/race/standings.hpp"
#include "tours.hpp"

#include <doctest/doctest.h>

namespace pothole::test {
namespace {

struct CupPlayer : Fixture {
    storage::Run autosave() const {
        return storage::readSave(data().slot(storage::autosaveSlot), game().rules).run;
    }

    /// The Lotus Cup on the grid of its second race, with a person in the first seat.
    static storage::Run secondRace() {
        race::RaceSetup field = packSetup(1, race::BotRank::Pro, race::BotRank::Club);
        field.entrants[0].driver = race::Person{};
        return cupAfter(field, career::stockCups[0].circuits(), 1, {3, 0, 1, 2, 4, 5, 6, 7});
    }

    void reachTableAfterFirstRace() const {
        const race::RaceSetup field = packSetup(1, race::BotRank::Pro, race::BotRank::Club);
        raceToResults(*this, packAboutToEnd(cupAfter(field, career::stockCups[0].circuits(), 0, {})));
        choose("cup.to_table");
    }
};

} // namespace

TEST_CASE_FIXTURE(CupPlayer, "a cup of the player's own goes from the menu to the trophy") {
    grantEveryReward(*this);
    storage::PlayerSettings& player = shell().settings().players[0];
    player.automaticThrottle = player.brakingHelp = player.steeringHelp = true;
    shell().settings().choices.packCars = 3;
    std::vector<race::RaceState> ends;
    game().onRaceEnd = [&](const race::RaceState& state) { ends.push_back(state); };
    for (const char* label : {"menu.race", "mode.cup", "cup.own"}) choose(label);
    CHECK_FALSE(item("cup.start").enabled);
    for (const char* label : {"level.sa_pa", "level.my_thuan", "level.sa_pa"}) choose(label);
    moveTo("level.mekong_delta");
    press(Key::Tab);
    choose("cup.start");
    press(Key::Enter);
    for (const char* onward : {"cup.next_race", "cup.to_trophy"}) {
        waitFor(*this, "results");
        advance(1.1F, 10);
        choose("cup.to_table");
        choose(onward);
    }
    REQUIRE(screen() == "trophy");
    REQUIRE(ends.size() == 2);
    CHECK(ends[0].circuit == race::CircuitChoice{2});
    CHECK(ends[1].circuit == race::CircuitChoice{1, race::Direction::Reverse});
    advance(1);
    for (std::size_t seat = 0; seat < 3; ++seat) {
        int points = 0;
        for (const race::RaceState& end : ends)
            points += career::cupPoints[static_cast<std::size_t>(placeOf(end, seat) - 1)];
        CHECK(shows(fmt::format("{} points", points)));
    }
    CHECK(game().tally().rounds() == 1);
    CHECK_FALSE(storage::slotWrittenAt(data(), storage::autosaveSlot));
}

TEST_CASE_FIXTURE(CupPlayer, "Continue and a slot both come back to the table between two races") {
    reachTableAfterFirstRace();
    advance(1);
    const std::string table = words();
    const storage::Run between = autosave();
    REQUIRE(between.cupRacesDone() == 1);
    choose("pause.save");
    chooseItem(0, Device::Keyboard);
    CHECK(shows("Lotus Cup 2/4"));

    for (const bool fromSlot : {false, true}) {
        relaunch();
        choose(fromSlot ? "menu.load" : "menu.continue");
        if (fromSlot) chooseItem(0, Device::Keyboard);
        advance(1);
        CHECK(words() == table);
        choose("cup.next_race");
        CHECK(autosave() == between);
        CHECK(raceNow(*this) == between.state);
    }
}

TEST_CASE_FIXTURE(CupPlayer, "within a race, a cup outlasts both a relaunch and a restart") {
    const storage::Run grid = secondRace();
    goRacing(*this, grid);
    hold(Key::Up);
    advance(3, 10);
    release(Key::Up);
    const race::RaceState left = raceNow(*this);
    relaunch();
    choose("menu.continue");
    CHECK(raceNow(*this) == left);
    CHECK(autosave().cup == grid.cup);

    press(Key::Escape);
    CHECK(shows("Lotus Cup · race 2 of 4"));
    choose("pause.restart");
    choose("pause.restart");
    CHECK(autosave() == grid);
    CHECK_FALSE(storage::slotWrittenAt(data(), storage::previousAutosaveSlot));
    CHECK(raceNow(*this) == grid.state);
}

TEST_CASE_FIXTURE(CupPlayer, "leaving the table asks first if the cup cannot be saved") {
    folder.write("saves", "a file where the folder should be");
    reachTableAfterFirstRace();
    choose("results.main_menu");
    REQUIRE(screen() == "question");
    press(Key::Escape);
    std::filesystem::remove(folder.path() / "saves");
    choose("results.main_menu");
    CHECK(screen() == "menu");
    CHECK(autosave().cupRacesDone() == 1);
}

TEST_CASE("the trophy is reached and left with keyboard, mouse or pad alone") {
    const race::RaceSetup field = packSetup(1, race::BotRank::Ace, race::BotRank::Club);
    const storage::Run last =
        packAboutToEnd(cupAfter(field, career::stockCups[0].circuits(), 3, {0, 1, 2, 3, 4, 5, 6, 7}));
    for (const Device device : everyDevice) {
        for (const auto& [label, next] :
             {std::pair("cup.another", "cups"), std::pair("results.rematch", "race"),
              std::pair("results.choose_car", "cars"), std::pair("results.main_menu", "menu")}) {
            const Fixture game;
            raceToResults(game, last);
            game.choose("cup.to_table", device);
            game.choose("cup.to_trophy", device);
            game.advance(0.3F);
            CHECK(game.shows("cup.yours"));
            game.choose(label, device);
            CHECK(game.screen() == next);
        }
    }
}

} // namespace pothole::test
