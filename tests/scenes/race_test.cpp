#include "../../src/scenes/wording.hpp"
#include "pothole/race/report.hpp"
#include "pothole/race/step.hpp"
#include "races.hpp"

#include <doctest/doctest.h>

namespace pothole::test {

using race::Mode;

TEST_CASE_FIXTURE(Fixture, "the race clock keeps real time at any frame rate") {
    for (const float framesPerSecond : {20.F, 60.F, 144.F}) {
        CAPTURE(framesPerSecond);
        game().startRace(runAtTheStart(trackSetup(Mode::Obstacle)));
        advance(2, framesPerSecond);
        CHECK(raceNow(*this).tick == 0);
        // Ends in the middle of a tick, where rounding cannot matter.
        advance(countdownSeconds - 2 + 30.005F, framesPerSecond);
        CHECK(raceNow(*this).tick == 3000);
    }
}

TEST_CASE_FIXTURE(Fixture, "a long pause moves nothing, and the race resumes after a countdown") {
    goRacing(*this, runAtTheStart({.mode = Mode::Bot}));
    hold(Key::W);
    advance(3);
    const race::RaceState before = raceNow(*this);
    press(Key::Escape);
    REQUIRE(screen() == "pause");
    advance(3600, 4);
    choose("pause.resume");
    advance(1);
    CHECK(raceNow(*this) == before);
    advance(0.5F);
    CHECK(raceNow(*this).tick > before.tick);
    CHECK(raceNow(*this).tick <= before.tick + 50);
}

TEST_CASE_FIXTURE(Fixture, "on a circuit, only a throttle pressed just before the green light boosts") {
    const auto surgeAfterHolding = [&](float seconds) {
        game().startRace(runAtTheStart({.mode = Mode::Trial, .circuit = race::CircuitChoice{}}));
        advance(countdownSeconds - seconds);
        hold(Key::W);
        advance(seconds + 0.1F);
        release(Key::W);
        return raceNow(*this).cars[0].surgeTicks;
    };
    CHECK(surgeAfterHolding(0.2F) > 0);
    CHECK(surgeAfterHolding(2) == 0);
}

TEST_CASE_FIXTURE(Fixture, "a player's keys drive their own car, whichever seat it has") {
    race::RaceSetup setup = trackSetup(Mode::Versus);
    setup.entrants = {{.model = 0, .player = 1}, {.model = 1, .player = 0}};
    goRacing(*this, runAtTheStart(setup));
    hold(Key::W);
    advance(1);
    CHECK((raceNow(*this).cars[0].speed == 0));
    CHECK((raceNow(*this).cars[1].speed > 0));
}

TEST_CASE_FIXTURE(Fixture, "a tap shorter than a frame counts") {
    storage::Run run = runAtTheStart(trackSetup(Mode::Obstacle));
    run.state.cars[0].speed = 150;
    run.state.cars[0].turbos = 1;
    goRacing(*this, run);
    press(Key::A);
    press(Key::Space);
    advance(0.5F, 20);
    CHECK((raceNow(*this).cars[0].side.lane < 0));
    CHECK(raceNow(*this).cars[0].turboTicks > 0);
}

TEST_CASE_FIXTURE(Fixture, "the Enter that resumes a race does not fire the turbo") {
    storage::Run run = runAtTheStart(trackSetup(Mode::Obstacle));
    run.state.cars[0].turbos = 1;
    goRacing(*this, run);
    press(Key::Escape);
    press(Key::Enter);
    advance(3);
    REQUIRE(raceNow(*this).tick > 0);
    CHECK(raceNow(*this).cars[0].turbos == 1);
}

TEST_CASE_FIXTURE(Fixture, "both key sets drive a lone player's car, and a car each in split screen") {
    const auto carsAfterHolding = [&](Mode mode, Key throttle, Key steering) {
        goRacing(*this, runAtTheStart(trackSetup(mode)));
        hold(throttle);
        hold(steering);
        advance(0.5F);
        release(throttle);
        release(steering);
        return raceNow(*this).cars;
    };
    for (const auto& [throttle, right] : {std::pair(Key::W, Key::D), std::pair(Key::Up, Key::Right)}) {
        const race::Car alone = carsAfterHolding(Mode::Obstacle, throttle, right)[0];
        CHECK((alone.speed > 0));
        CHECK((alone.side.lane > 0));
        const auto pair = carsAfterHolding(Mode::Versus, throttle, right);
        CHECK((pair[0].speed > 0) == (throttle == Key::W));
        CHECK((pair[1].speed > 0) == (throttle == Key::Up));
    }
}

TEST_CASE_FIXTURE(Fixture, "an interruption pauses the race and lets go of what was held") {
    goRacing(*this, runAtTheStart(trackSetup(Mode::Obstacle)));
    SUBCASE("losing focus") {
        hold(Key::W);
        advance(2);
        send(platform::FocusEvent{false});
        send(platform::FocusEvent{true});
    }
    SUBCASE("unplugging a pad") {
        hold(PadControl::South);
        advance(2);
        send(platform::PadPlugEvent{0, false});
    }
    SUBCASE("going to full screen") {
        hold(Key::W);
        advance(2);
        press(Key::F11);
    }
    REQUIRE(screen() == "pause");
    const base::Fixed speed = raceNow(*this).cars[0].speed;
    choose("pause.resume");
    advance(2);
    CHECK((raceNow(*this).cars[0].speed < speed));
}

TEST_CASE_FIXTURE(Fixture, "a pad plugged in during a race drives at once, and its brake does not pause") {
    goRacing(*this, runAtTheStart(trackSetup(Mode::Obstacle)));
    press(PadControl::East, 3);
    hold(PadControl::South, 3);
    advance(1);
    CHECK(screen() == "race");
    CHECK((raceNow(*this).cars[0].speed > 0));
}

TEST_CASE_FIXTURE(Fixture, "a paused or unfocused game wants no frames") {
    advance(2);
    CHECK(shell().wantsFrame());
    send(platform::FocusEvent{false});
    advance(1);
    CHECK_FALSE(shell().wantsFrame());
    CHECK(sound.paused);

    send(platform::FocusEvent{true});
    goRacing(*this, runAtTheStart({}));
    CHECK(shell().wantsFrame());
    press(Key::Escape);
    advance(1);
    CHECK_FALSE(shell().wantsFrame());
    press(Key::Down);
    CHECK(shell().wantsFrame());
}

TEST_CASE_FIXTURE(Fixture, "the HUD shows each player's time, distance, speed and HP") {
    for (const Mode mode : base::valuesOf<Mode>) {
        CAPTURE(mode);
        storage::Run run = runAtTheStart(trackSetup(mode));
        run.state.tick = 7512;
        const std::array distances{1250, 870};
        const std::array speeds{173, 142};
        for (std::size_t seat = 0; seat < playerCount(mode); ++seat) {
            run.state.cars[seat].distance = distances[seat];
            run.state.cars[seat].speed = speeds[seat];
            run.state.cars[seat].hp = seat == 0 ? 3 : 1;
        }
        game().startRace(run);
        advance(0.5F);
        const auto count = [all = texts()](std::string_view text) {
            return static_cast<std::size_t>(std::ranges::count(all, text, &gfx::TextRecord::text));
        };
        const std::size_t secondPlayers = playerCount(mode) - 1;
        CHECK(count("1:15.12") == playerCount(mode));
        CHECK(count("1.25 km") == 1);
        CHECK(count("173") == 1);
        CHECK(count("0.87 km") == secondPlayers);
        CHECK(count("142") == secondPlayers);
        CHECK(placesOf(*this, "heart").size() == 3 + secondPlayers);
        CHECK(placesOf(*this, "heart_empty").size() == 2 + 4 * secondPlayers);
    }
}

TEST_CASE_FIXTURE(Fixture, "the results show each car's score, km and time") {
    race::RaceState end;
    game().onRaceEnd = [&](const race::RaceState& state) { end = state; };
    for (const Mode mode : {Mode::Obstacle, Mode::Bot, Mode::Versus}) {
        raceToResults(*this, runAboutToEnd({.mode = mode}));
        REQUIRE(end.mode == mode);
        const auto all = texts();
        const auto count = [&](const std::string& text) {
            return std::ranges::count(all, text, &gfx::TextRecord::text);
        };
        CHECK(count(scenes::timeText(shell().text, end.tick)) == 1);
        CHECK(count("Not finished") == std::ssize(end.cars) - 1);
        for (const race::Car& car : end.cars) {
            CHECK(count(scenes::scoreText(car.score.total())) > 0);
            CHECK(count(scenes::kilometresText(shell().text, car.distance)) > 0);
        }
    }
}

TEST_CASE_FIXTURE(Fixture, "the results ignore every device for a second, and then offer a rematch") {
    game().startRace(runAboutToEnd({.mode = Mode::Versus, .level = 2, .seed = 77}));
    waitFor(*this, "results");
    advance(0.9F);
    for (const Device device : everyDevice) {
        chooseItem(0, device);
        act(Action::Back, device);
    }
    press(Key::Right);
    REQUIRE(screen() == "results");
    CHECK(menu().focus() == 0);

    advance(0.8F);
    choose("results.rematch");
    const race::RaceState again = raceNow(*this);
    CHECK(again.tick == 0);
    CHECK(again.mode == Mode::Versus);
    CHECK(again.level == 2);
    CHECK(again.seed == 77);
}

TEST_CASE_FIXTURE(Fixture, "Restart puts the same race back on the grid") {
    const storage::Run run = runAtTheStart({.mode = Mode::Bot, .level = 4, .seed = 9, .models = {3, 5}});
    goRacing(*this, run);
    advance(2);
    press(Key::Escape);
    choose("pause.restart");
    CHECK(stateHash(raceNow(*this)) == stateHash(run.state));
}

TEST_CASE_FIXTURE(Fixture, "a race ends on the same hash with and without the scenes") {
    for (const Mode mode : base::valuesOf<Mode>) {
        CAPTURE(mode);
        storage::Run run =
            runAtTheStart({.mode = mode,
                           .level = 9,
                           .laps = 1,
                           .drivers = {race::Bot{.rank = race::BotRank::Rookie}, race::Bot{}}});
        run.state.cars[0].hp = 2;
        std::string shownHash;
        game().onRaceEnd = [&](const race::RaceState& state) { shownHash = stateHash(state); };
        game().startRace(run);
        for (int frame = 0; shownHash.empty(); ++frame) {
            shell().update(0.02F * gfx::real(frame % 11));
            if (frame % 20 == 0) shell().draw();
            if (frame % 100 == 50 || screen() == "pause") press(Key::Escape);
        }
        race::Events events;
        while (!run.state.isOver())
            stepSeats(run.state, game().rules, askSeats(run.state, game().rules), events);
        CHECK(shownHash == stateHash(run.state));
    }
}

TEST_CASE_FIXTURE(Fixture, "Vietnamese letters during a race bring one hint about the input method") {
    goRacing(*this, runAtTheStart({}));
    compose("wasdé");
    CHECK_FALSE(shows("race.input_method"));
    compose("ư");
    CHECK(shows("race.input_method"));
    advance(10, 10);
    compose("đ");
    CHECK_FALSE(shows("race.input_method"));
}

TEST_CASE_FIXTURE(Fixture, "only the first race shows the keys") {
    goRacing(*this, runAtTheStart({}));
    CHECK(shows("control.accelerate"));
    relaunch();
    goRacing(*this, runAtTheStart({}));
    CHECK_FALSE(shows("control.accelerate"));
}

} // namespace pothole::test
