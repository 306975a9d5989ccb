#include "packs.hpp"
#include "replay/verifier.hpp"
#include "replayed.hpp"
#include "storage/replay_shelves.hpp"

#include <doctest/doctest.h>

namespace pothole::test {
namespace {

struct Watching : Fixture {
    Watching() { watch(*this, packReplay()); }

    /// Presses the key, and lets no time pass.
    void jump(Key key) const {
        press(key);
        shell().update(0);
    }
};

} // namespace

TEST_CASE_FIXTURE(Fixture,
                  "a race with a good start, saved and loaded, is watched from its results and verifies") {
    race::RaceSetup setup = trackSetup(race::Mode::Trial, R"({"laps": 1, "format": 2,
        "sections": [{"length": 150}, {"length": 314.16, "turn": 180}, {"length": 150}, {"length": 314.16, "turn": 180}]})");
    setup.entrants = {{.player = 0, .help = {.cornerBraking = true, .steering = true}}};
    game().startRace(runAtTheStart(setup));
    advance(countdownSeconds - 0.2F, 10);
    hold(Key::W);
    advance(2, 10);
    relaunch();
    choose("menu.continue");
    hold(Key::W);
    waitFor(*this, "results");
    release(Key::W);
    advance(1.1F, 10);

    const replay::Replay recorded = replay::readReplay(replaysOn(data(), storage::Shelf::Recent).at(0));
    CHECK(recorded.recording.start.tick == 0);
    CHECK(recorded.recording.start.cars[0].revTicks > 0);
    CHECK(verify(recorded, game().rules).problem == "");
    choose("replay.title");
    advance(0.1F);
    CHECK(screen() == "replay");
    CHECK(shows("replay.trust.verified"));
    press(Key::Escape);
    CHECK(screen() == "results");
}

TEST_CASE_FIXTURE(Watching, "the viewer runs from a quarter to eight times the speed, and pauses") {
    for (int presses = 0; presses < 5; ++presses) press(Key::Up);
    advance(0.5F, 4);
    CHECK(shows("0:04.00"));
    for (int presses = 0; presses < 9; ++presses) press(PadControl::Down);
    advance(1, 4);
    CHECK(shows("0:04.25"));
    press(Key::Space);
    advance(1, 4);
    CHECK(shows("0:04.25"));
    CHECK_FALSE(shell().scenes.top().isAnimating());
}

TEST_CASE_FIXTURE(Watching, "keys, pad and mouse all seek") {
    jump(Key::Right);
    CHECK(shows("0:02.00"));
    press(PadControl::Right);
    jump(Key::Comma);
    CHECK(shows("0:03.99"));
    jump(Key::Home);
    CHECK(shows("0:00.00"));
    hold(MouseButton::Left, {300, 616});
    point({590, 300});
    release(MouseButton::Left, {590, 300});
    point({900, 300});
    shell().update(0);
    CHECK(shows("0:06.00"));
    jump(Key::End);
    jump(Key::Enter);
    CHECK(shows("0:00.00"));
}

TEST_CASE_FIXTURE(Watching, "any car can be followed, and raced as a ghost") {
    const race::RaceState start = replay::parseReplay(packReplay(), "r").recording.start;
    const auto carOf = [&](std::size_t seat) { return "car." + start.cars[seat].model.name; };
    CHECK(shows(carOf(0)));
    press(PadControl::LeftShoulder);
    CHECK(shows(carOf(1)));
    click({100, 154});
    CHECK(shows(carOf(7)));
    CHECK_FALSE(shows(carOf(1)));

    press(Key::Tab);
    choose("replay.race_ghost");
    pressEnterUntilRacing(*this);
    CHECK(game().guestGhost.value().model == start.cars[7].model.name);
    CHECK(shows("hud.ghost"));
    const race::RaceState trial = raceNow(*this);
    CHECK(trial.mode == race::Mode::Trial);
    CHECK(trial.road == start.road);
    press(Key::Escape);
    choose("pause.quit");
    CHECK_FALSE(game().guestGhost);
}

TEST_CASE_FIXTURE(Watching, "a replay is kept for good, listed, and deleted only when that is confirmed") {
    press(Key::Tab);
    choose("replay.keep");
    press(Key::Escape);
    choose("menu.replays");
    CHECK(shows("replay.empty.recent"));
    choose("replay.shelf.kept");
    CHECK(shows("mode.pack"));
    press(Key::Delete);
    press(Key::Escape);
    CHECK(readBytes(replaysOn(data(), storage::Shelf::Kept).at(0)) == packReplay());
    press(Key::Delete);
    choose("slots.delete");
    CHECK(shows("replay.empty.kept"));
}

TEST_CASE_FIXTURE(Fixture, "a replay of other rules, or a false one, plays and is marked") {
    watch(*this, packReplayWith("\"version\": ", "\"version\": 9"));
    advance(3, 4);
    CHECK(shows("replay.trust.other_rules"));
    CHECK(shows("0:03.00"));
    watch(*this, packReplayWith("\"ticks\":1200", "\"ticks\":1100"));
    CHECK(shows("replay.trust.false"));
    CHECK_CONTAINS(shell().toasts.showing(), "claims a time of 1100 ticks");
}

TEST_CASE_FIXTURE(Fixture, "a file is opened from the list, and a damaged one says why") {
    folder.write("replays/broken.json", "{}");
    folder.write("replays/friend.json", packReplay());
    game().open("replays");
    choose("replay.open");
    choose("broken.json");
    advance(0.1F);
    CHECK(screen() == "replays");
    CHECK_CONTAINS(shell().toasts.showing(), "broken.json: is not a replay");
    choose("replay.open");
    choose("friend.json");
    advance(0.1F);
    CHECK(shows("replay.trust.verified"));
}

TEST_CASE_FIXTURE(Fixture, "a new high score's row opens its replay") {
    raceToResults(*this, runAboutToEnd({.mode = race::Mode::Obstacle, .level = 12}));
    choose("results.enter_name");
    press(Key::Enter);
    REQUIRE(screen() == "scores");
    chooseItem(menu().items().size() - 1, Device::Mouse);
    advance(0.1F);
    CHECK(screen() == "replay");
    CHECK(shows("mode.obstacle"));
}

} // namespace pothole::test
