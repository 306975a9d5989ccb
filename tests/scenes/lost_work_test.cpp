#include "pothole/storage/high_scores.hpp"
#include "races.hpp"

#include <doctest/doctest.h>

#include <future>

// What is on disk while the game still runs is what a crash would leave.
namespace pothole::test {
namespace {

struct CarefulGame : Fixture {
    std::optional<race::RaceState> stored(int slot = storage::autosaveSlot) const {
        const auto saved = storage::readSlot(data(), slot, game().rules).saved;
        return saved ? std::optional(saved->run.state) : std::nullopt;
    }

    void store(int slot, race::Seed seed, int seconds) const {
        storage::Run run = runAtTheStart({.seed = seed});
        run.state.tick = seconds * race::ticksPerSecond;
        storage::writeSave(data().slot(slot), run);
    }

    std::vector<storage::ScoreRow> scores() const {
        storage::Notices notices;
        return readScores(data(), race::Mode::Bot, notices);
    }

    void startFromTheMenus() const {
        choose("menu.race");
        for (int presses = 0; presses < 3; ++presses) press(Key::Enter);
    }
};

} // namespace

TEST_CASE_FIXTURE(CarefulGame, "a race that is left in its countdown replaces nothing") {
    store(storage::autosaveSlot, 77, 200);
    game().startRace(runAtTheStart({}));
    advance(1);
    SUBCASE("by the pause menu") {
        press(Key::Escape);
        choose("pause.quit");
    }
    SUBCASE("by closing the window") {
        relaunch();
    }
    CHECK(stored().value().seed == 77);
    CHECK_FALSE(stored(storage::previousAutosaveSlot));
}

TEST_CASE_FIXTURE(CarefulGame, "the autosave is never far behind, and not at all in a pause") {
    goRacing(*this, runAtTheStart({}));
    advance(6, 10);
    for (int second = 6; second < 20; ++second) {
        CHECK(stored().value().tick >= (second - 6) * race::ticksPerSecond);
        advance(1, 10);
    }
    advance(1.5F, 10);
    press(Key::Escape);
    const auto onDisk = stored();
    CHECK(onDisk == raceNow(*this));
}

TEST_CASE_FIXTURE(CarefulGame, "a stalled disk stops no frame, and leaves no autosave after the finish") {
    std::promise<void> disk;
    bool finished = false;
    game().onRaceEnd = [&](const race::RaceState& /*state*/) { finished = true; };
    goRacing(*this,
             runAtTheStart(trackSetup(race::Mode::Bot, R"({"laps": 1, "sections": [{"length": 400}]})")));
    advance(1);
    shell().attemptLater("", [ready = disk.get_future().share()](storage::Notices&) { ready.wait(); });
    shell().handle(platform::FocusEvent{false});
    shell().handle(platform::FocusEvent{true});
    shell().handle(platform::KeyEvent{Key::Enter, true});
    for (int frame = 0; frame < 1000 && !finished; ++frame) shell().update(0.05F);
    CHECK(finished);
    CHECK_FALSE(stored());
    disk.set_value();
    waitFor(*this, "results");
    CHECK_FALSE(stored());
}

TEST_CASE_FIXTURE(CarefulGame, "Continue has the focus after a race is left, and Load has the race before") {
    store(storage::autosaveSlot, 77, 200);
    // MinGW reads a file's time in whole seconds, and this race takes less.
    const auto earlier = data().slot(storage::autosaveSlot);
    last_write_time(earlier, last_write_time(earlier) - std::chrono::minutes(1));
    relaunch();
    startFromTheMenus();
    advance(countdownSeconds + 1, 10);
    press(Key::Escape);
    choose("pause.quit");
    CHECK(labels()[menu().focus()] == "Continue");
    relaunch();
    CHECK(labels()[menu().focus()] == "Continue");
    choose("menu.load");
    chooseItem(9, Device::Keyboard);
    CHECK(raceNow(*this).seed == 77);
}

TEST_CASE_FIXTURE(CarefulGame, "a race that is finished or restarted gives Continue back to the one before") {
    store(storage::autosaveSlot, 77, 200);
    goRacing(*this,
             runAtTheStart(trackSetup(race::Mode::Bot, R"({"laps": 1, "sections": [{"length": 500}]})")));
    advance(6, 10);
    REQUIRE(stored(storage::previousAutosaveSlot).value().seed == 77);
    SUBCASE("finished") {
        waitFor(*this, "results");
    }
    SUBCASE("restarted") {
        press(Key::Escape);
        choose("pause.restart");
    }
    CHECK(stored().value().seed == 77);
}

TEST_CASE_FIXTURE(CarefulGame, "a long race is given up only after a question") {
    store(storage::autosaveSlot, 77, 90);
    store(storage::previousAutosaveSlot, 78, 200);
    relaunch();
    SUBCASE("to make room for a third") {
        startFromTheMenus();
        REQUIRE(screen() == "question");
        CHECK(shows("1:30.00"));
        choose("slots.drop");
        CHECK(stored().value().seed == 77);
    }
    SUBCASE("to restart it") {
        choose("menu.continue");
        press(Key::Escape);
        choose("pause.restart");
        REQUIRE(screen() == "question");
        choose("pause.restart");
        CHECK(stored().value().seed == 78);
    }
    CHECK(screen() == "race");
}

TEST_CASE_FIXTURE(CarefulGame, "a score is stored at the finish, and renamed on name entry") {
    goRacing(*this, runAboutToEnd({}));
    advance(0.2F);
    REQUIRE(screen() == "race");
    REQUIRE(scores().size() == 1);
    storage::ScoreRow row = scores().front();
    CHECK(row.name == "Player 1");
    SUBCASE("in place") {}
    SUBCASE("or written again if it has gone") {
        remove(data().scores(race::Mode::Bot));
    }
    waitFor(*this, "results");
    advance(1.1F);
    press(Key::Enter);
    type("Lan");
    press(Key::Enter);
    row.name = "Lan";
    CHECK(scores() == std::vector{row});
}

} // namespace pothole::test
