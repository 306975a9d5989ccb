#include "races.hpp"
#include "storage/best_times.hpp"

#include <doctest/doctest.h>

namespace pothole::test {
namespace {

struct TimeTrial : Fixture {
    TimeTrial() {
        folder.write("tracks/sprint.json",
                     R"({"format": 2, "name": "Sprint", "laps": 2, "sections": [{"length": 100}],
            "medal_seconds": {"bronze": 20, "silver": 10, "gold": 1}})");
        choose("menu.race");
        choose("mode.trial");
        choose("Sprint");
        press(Key::Enter);
    }

    /// From the countdown to the results. Returns the time.
    int driveAfterWaiting(float seconds) {
        int ticks = 0;
        game().onRaceEnd = [&](const race::RaceState& state) { ticks = state.tick; };
        advance(countdownSeconds + seconds, 10);
        hold(Key::W);
        waitFor(*this, "results");
        release(Key::W);
        advance(1.1F, 10);
        game().onRaceEnd = nullptr;
        return ticks;
    }

    int storedTicks() const {
        storage::Notices notices;
        const auto best = loadBestTime(trial, notices);
        return best ? best->ghost.ticks : 0;
    }

    storage::Trial trial = storage::trialOf(
        data(),
        runAtTheStart(trackSetup(race::Mode::Trial, R"({"laps": 2, "sections": [{"length": 100}]})")).state,
        game().rules);
};

} // namespace

TEST_CASE_FIXTURE(TimeTrial,
                  "a time trial keeps its best run, races its ghost, and says what the next medal takes") {
    CHECK_FALSE(shows("hud.best"));
    const int first = driveAfterWaiting(6);
    CHECK(shows("Bronze medal!"));
    CHECK(shows("Silver takes 0:10.00"));
    CHECK(shows("Lap 2"));
    CHECK(storedTicks() == first);

    press(Key::R);
    REQUIRE(screen() == "race");
    CHECK(shows(fmt::format("Best 0:{:02}.{:02}", first / 100, first % 100)));
    const int best = driveAfterWaiting(0);
    CHECK(shows("Silver medal!"));
    CHECK(shows("New best"));
    CHECK(storedTicks() == best);

    choose("results.again");
    driveAfterWaiting(20);
    CHECK(shows("Bronze takes 0:20.00"));
    CHECK(storedTicks() == best);
    CHECK_FALSE(std::filesystem::exists(folder.path() / "highscores"));

    choose("results.main_menu");
    choose("menu.race");
    press(Key::Enter);
    moveTo("Sprint");
    CHECK(shows(fmt::format("Your best: 0:{:02}.{:02}", best / 100, best % 100)));
}

TEST_CASE_FIXTURE(TimeTrial,
                  "a time trial that is saved half way still has its medals and leaves its whole ghost") {
    advance(countdownSeconds + 1, 10);
    relaunch();
    choose("menu.continue");
    const int ticks = driveAfterWaiting(0);
    CHECK(shows("Silver medal!"));
    storage::Notices notices;
    CHECK(loadBestTime(trial, notices).value().ghost.samples.size() ==
          ticks / storage::Ghost::ticksPerSample + 1);
}

TEST_CASE_FIXTURE(TimeTrial, "R restarts a time trial at once, and Del does where R drives") {
    hold(Key::W);
    advance(countdownSeconds + 1, 10);
    press(Key::R);
    CHECK(raceNow(*this).tick == 0);

    shell().controls.bindings().rebind({0, ui::Control::Turbo}, Key::R);
    advance(countdownSeconds + 1, 10);
    press(Key::R);
    CHECK(raceNow(*this).tick > 0);
    press(Key::Delete);
    CHECK(raceNow(*this).tick == 0);

    goRacing(*this, runAtTheStart({}));
    advance(1, 10);
    press(Key::Delete);
    CHECK(raceNow(*this).tick > 0);
}

TEST_CASE_FIXTURE(TimeTrial, "a bot sets no best time") {
    storage::Run run{.state = raceNow(*this), .peopleOnly = {false, true}};
    seatDriver(run.state, 0, race::Bot{});
    raceToResults(*this, run);
    CHECK(storedTicks() == 0);
}

} // namespace pothole::test
