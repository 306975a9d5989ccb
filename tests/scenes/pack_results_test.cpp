#include "../../src/scenes/wording.hpp"
#include "career/win_tally.hpp"
#include "pothole/base/text.hpp"
#include "pothole/race/pack.hpp"
#include "pothole/race/standings.hpp"
#include "pothole/storage/score_table.hpp"
#include "session/race_session.hpp"
#include "tours.hpp"

#include <doctest/doctest.h>

namespace pothole::test {

using race::BotRank;

TEST_CASE_FIXTURE(Fixture, "the rivals behind a lone player get the times that they would have driven") {
    const storage::Run run = packAboutToEnd(packSetup(1, BotRank::Ace, BotRank::Rookie, 3));
    session::RaceSession patient(game().rules, run);
    patient.runTo(race::maxTicks);
    REQUIRE(patient.state().tick > run.state.tick + 3 * race::ticksPerSecond);

    race::RaceState end;
    game().onRaceEnd = [&](const race::RaceState& state) { end = state; };
    goRacing(*this, run);
    advance(1.8F, 20);
    REQUIRE(screen() == "results");
    CHECK(end == patient.state());

    advance(1);
    CHECK(shows("results.you_win"));
    for (std::size_t seat = 1; seat < race::maxCars; ++seat) {
        const race::Car& car = end.cars[seat];
        CHECK(shows(fmt::format(
            "{} {} {} {}", race::rivalIn(car, game().rules)->name, scenes::carName(game(), car.model.name),
            scenes::timeGapText(shell().text, *end.finishTick(car) - *end.finishTick(end.cars[0])),
            scenes::timeText(shell().text, *car.tally.bestLapTicks))));
    }
    CHECK_CONTAINS(
        readBytes(storage::ScoreTable{.mode = race::Mode::Pack, .circuit = end.circuit}.file(data())),
        fmt::format("Player 1\t{}\t", end.cars[0].score.total()));
    CHECK_FALSE(storage::slotWrittenAt(data(), storage::autosaveSlot));
}

TEST_CASE_FIXTURE(Fixture, "a pack of several people closes on one who stands still, and says how far off") {
    race::RaceSetup setup = packSetup(2, BotRank::Ace, BotRank::Club);
    setup.entrants[1].driver = race::Person{};
    raceToResults(*this, packAboutToEnd(setup));
    CHECK(shows("m to go"));
}

TEST_CASE_FIXTURE(Fixture, "one key takes the class that the results suggest, with the same field") {
    for (const Device device : everyDevice) {
        for (const auto& [player, rivals, suggested] :
             {std::tuple(BotRank::Ace, BotRank::Rookie, BotRank::Club),
              std::tuple(BotRank::Rookie, BotRank::Ace, BotRank::Pro)}) {
            const storage::Run run = packAboutToEnd(packSetup(1, player, rivals, 3));
            raceToResults(*this, run);
            act(Action::Special, device);
            const race::RaceState next = raceNow(*this);
            CHECK(race::classOf(next) == suggested);
            CHECK(shell().settings().choices.packClass == suggested);
            CHECK(std::ranges::equal(next.cars, run.state.cars, {}, &race::Car::model, &race::Car::model));
        }
    }
}

TEST_CASE_FIXTURE(Fixture, "four people each put a name to their score") {
    raceToResults(*this, packAboutToEnd(packSetup(4, BotRank::Pro, BotRank::Pro, 3)));
    choose("results.enter_name");
    for (const char* name : {"An", "Binh", "Chi", "Dung"}) {
        advance(0.6F);
        type(name);
        press(Key::Enter);
    }
    REQUIRE(screen() == "scores");
    advance(0.3F);
    for (const char* name : {"An", "Binh", "Chi", "Dung"}) CHECK(shows(fmt::format(" {} ", name)));
    CHECK(shell().settings().player(3).name == "Dung");
}

TEST_CASE_FIXTURE(Fixture, "after the pack, the high scores open on its table") {
    folder.write("highscores/circuits/1-pack.txt", "Lan\t900\t5\t90\t1\tcomet\t2020-01-01\n");
    shell().settings().choices.contest = storage::Contest::Pack;
    choose("menu.records");
    choose("menu.scores");
    advance(0.3F);
    CHECK(shows("Lan"));
}

TEST_CASE_FIXTURE(Fixture, "a pack of four is paused, saved, taken up again and restarted") {
    race::RaceSetup setup = packSetup(4, BotRank::Pro, BotRank::Club);
    for (std::size_t player = 0; player < 4; ++player) {
        setup.entrants[player].driver = race::Person{};
        setup.entrants[player].help = {true, true, true};
    }
    const storage::Run start = runAtTheStart(setup);
    goRacing(*this, start);
    advance(6, 10);
    press(Key::Escape);
    const race::RaceState paused = raceNow(*this);
    REQUIRE(paused.cars[3].distance.whole() > 50);
    choose("pause.save");
    chooseItem(0, Device::Keyboard);
    CHECK(storage::readSave(data().slot(1), game().rules).run.state == paused);

    relaunch();
    choose("menu.continue");
    CHECK(raceNow(*this) == paused);
    press(Key::Escape);
    choose("pause.restart");
    CHECK(raceNow(*this) == start.state);
}

TEST_CASE_FIXTURE(Fixture, "rematches keep a tally, until the players go back to the main menu") {
    const storage::Run won = runAboutToEnd({.mode = race::Mode::Versus});
    raceToResults(*this, won);
    CHECK_FALSE(shows("P2 0"));
    choose("results.choose_car");
    raceToResults(*this, won);
    CHECK(shows("P1 2"));
    CHECK(shows("P2 0"));
    choose("results.main_menu");
    CHECK(game().tally().rounds() == 0);
}

TEST_CASE_FIXTURE(Fixture, "the results of every mode lead straight to another car or another road") {
    grantEveryReward(*this);
    for (const race::Mode mode : base::valuesOf<race::Mode>) {
        INFO(base::nameOf(mode));
        const storage::Run run = mode == race::Mode::Pack
                                     ? packAboutToEnd(packSetup(1, BotRank::Pro, BotRank::Pro))
                                     : runAboutToEnd({.mode = mode, .level = 12, .seed = 77});
        raceToResults(*this, run);
        choose("results.choose_road");
        CHECK(screen() == "levels");

        raceToResults(*this, run);
        choose("results.choose_car");
        REQUIRE(screen() == "cars");
        const std::string before = shell().settings().players[0].car;
        press(Key::A);
        while (screen() == "cars") press(Key::Enter);
        const race::RaceState next = raceNow(*this);
        CHECK(next.mode == mode);
        CHECK(next.road.lap(0).sections() ==
              startRace(game().rules, setupOf(run.state, game().rules)).road.lap(0).sections());
        CHECK(next.cars[0].model.name != before);
    }
}

} // namespace pothole::test
