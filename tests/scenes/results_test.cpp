#include "pothole/base/text.hpp"
#include "pothole/storage/high_scores.hpp"
#include "pothole/storage/new_run.hpp"
#include "races.hpp"

#include <doctest/doctest.h>

namespace pothole::test {
namespace {

using race::Mode;

struct Finisher : Fixture {
    void fillTable(Mode mode, int rows, int level = 1) const {
        std::string table = "name\tscore\tkm\tseconds\tlevel\tcar\tdate\n";
        for (int row = 0; row < rows; ++row)
            table += fmt::format("Old\t{}\t5\t90\t{}\tcomet\t2020-01-01\n", 900'000 - row, level);
        folder.write(data().scores(mode), table);
    }

    std::string focused() const { return labels()[menu().focus()]; }
};

} // namespace

TEST_CASE_FIXTURE(Finisher, "keys must rest before they count on the results") {
    game().startRace(runAboutToEnd({.mode = Mode::Versus}));
    waitFor(*this, "results");
    for (int tap = 0; tap < 12; ++tap) {
        advance(0.4F);
        press(Key::Enter);
        REQUIRE(screen() == "results");
    }
    advance(0.8F);
    press(Key::Enter);
    CHECK(screen() == "text");
}

TEST_CASE_FIXTURE(Finisher, "the name has the focus only for the top ten, and never over the next stage") {
    fillTable(Mode::Obstacle, 9);
    raceToResults(*this, runAboutToEnd({.mode = Mode::Obstacle}));
    CHECK(focused() == "Enter your name");
    fillTable(Mode::Obstacle, 10);
    raceToResults(*this, runAboutToEnd({.mode = Mode::Obstacle}));
    CHECK(labels().front() == "Enter your name");
    CHECK(focused() == "Try again");
    raceToResults(*this, runAboutToEnd(stageSetup(game().rules, game().tour, 1, 0), 1));
    CHECK(focused() == "Continue");
}

TEST_CASE_FIXTURE(Finisher,
                  "the high scores show the seed, the rival, and a loser's gap in place of a time") {
    storage::Run run = runAboutToEnd({.seed = 424242});
    std::swap(run.state.cars[0].distance, run.state.cars[1].distance);
    std::swap(run.state.cars[0].laps, run.state.cars[1].laps);
    run.state.cars[1].distance += 1;
    race::RaceState end;
    game().onRaceEnd = [&](const race::RaceState& state) { end = state; };
    raceToResults(*this, run);
    REQUIRE(end.outcome == race::Outcome::SecondWins);
    const std::string gap = fmt::format("{} m behind", (end.cars[1].distance - end.cars[0].distance).whole());
    CHECK(shows(gap));

    relaunch();
    choose("menu.records");
    choose("menu.scores");
    CHECK(shows("Not finished " + gap));
    CHECK(shows("424242 Rookie"));
    CHECK_FALSE(shows(fmt::format("{}:{:02}.", end.tick / 6000, end.tick / 100 % 60)));
}

TEST_CASE_FIXTURE(Finisher, "the daily road has a table of its own, whatever its level's table holds") {
    const race::Seed day = storage::dailySeed();
    const int level = storage::dailyLevel(day, game().rules.levelCount());
    fillTable(Mode::Bot, 100, level);
    raceToResults(*this, runAboutToEnd({.level = level, .seed = day}));
    press(Key::Enter);
    type("Lan");
    press(Key::Enter);
    CHECK(item("scores.level").value == "Daily road");
    CHECK(shows("Lan"));
    CHECK_FALSE(shows("Old"));
    choose("scores.level");
    CHECK(shows("Old"));
}

TEST_CASE_FIXTURE(Finisher, "the name field says why it refuses a letter") {
    raceToResults(*this, runAboutToEnd({}));
    press(Key::Enter);
    advance(0.6F);
    for (const char* foreign : {"山", "ก", "한"}) {
        compose("A");
        CHECK_FALSE(shows("text.not_in_font"));
        compose(foreign);
        CHECK(shows("text.not_in_font"));
    }
    compose(" Nguyễn Thị Phương An");
    CHECK(shows("24 / 24"));
    compose("h");
    CHECK(shows("room for 24"));
    press(Key::Enter);
    CHECK_CONTAINS(readBytes(data().scores(Mode::Bot)), "\nAAA Nguyễn Thị Phương An\t");
}

TEST_CASE_FIXTURE(Finisher, "a stored name that the font cannot draw is explained, and kept") {
    folder.write("highscores/bot.txt", "山田 Taro\t900\t5\t90\t1\tcomet\t2020-01-01\n");
    choose("menu.records");
    choose("menu.scores");
    CHECK(shows("?? Taro"));
    CHECK(shows("scores.lacks_letters"));
    raceToResults(*this, runAboutToEnd({}));
    CHECK_CONTAINS(readBytes(data().scores(Mode::Bot)), "山田 Taro\t900");
}

TEST_CASE_FIXTURE(Finisher, "the Tour's card and the choice of car name the car that the rival drives") {
    for (int stage = 1; stage <= 10; ++stage) game().progress.stagesWon.push_back({stage, 9000});
    for (const race::CarModel& own : game().rules.models) {
        shell().settings().players[0].car = own.name;
        game().open("tour");
        choose("11");
        const std::string card = words();
        choose("event.duel");
        const std::string choice = words();
        press(Key::Enter);
        const std::string driven = base::upperCase(raceNow(*this).cars[1].model.name);
        CHECK_CONTAINS(card, "· " + driven);
        CHECK_CONTAINS(choice, "WILL DRIVE THE " + driven);
    }
}

TEST_CASE_FIXTURE(Finisher, "an obstacle run shows the best score of its level") {
    fillTable(Mode::Obstacle, 3, 2);
    goRacing(*this, runAtTheStart({.mode = Mode::Obstacle, .level = 2}));
    CHECK(shows("Best 900"));
    goRacing(*this, runAtTheStart({.mode = Mode::Obstacle, .level = 1}));
    CHECK_FALSE(shows("hud.best"));
}

} // namespace pothole::test
