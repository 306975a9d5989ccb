#include "races.hpp"

#include <doctest/doctest.h>

namespace pothole::test {
namespace {

constexpr std::string_view hairpinsAndTrain = R"({"format": 2, "sections": [{"length": 400},
    {"length": 125.66, "turn": 180}, {"length": 400}, {"length": 125.66, "turn": 180}],
    "items": [{"kind": "train", "at": 700, "period": 14, "phase": 3}]})";

storage::Run runFrom(race::Mode mode, int metres, int speed = 0) {
    storage::Run run = runAtTheStart(trackSetup(mode, hairpinsAndTrain));
    run.state.tick = 100;
    for (race::Car& car : run.state.cars) {
        car.distance = metres;
        car.speed = speed;
    }
    return run;
}

} // namespace

TEST_CASE_FIXTURE(Fixture, "a hairpin is called behind each car, once it is near and the car too fast") {
    shell().settings().hasRaced = true; // Or the card of keys names the brake too.
    for (const race::Mode mode : {race::Mode::Trial, race::Mode::Versus}) {
        game().startRace(runFrom(mode, 100, 200));
        CHECK_FALSE(shows("corner.brake"));
        game().startRace(runFrom(mode, 370, 80));
        CHECK_FALSE(shows("corner.brake"));
        game().startRace(runFrom(mode, 370, 200));
        std::size_t calls = 0;
        for (const gfx::TextRecord& text : texts()) {
            if (text.text != "BRAKE") continue;
            ++calls;
            for (const gfx::Rect& car : placesOf(*this, "shadow_car")) CHECK(text.box.y > car.bottom());
        }
        CHECK(calls == race::playerCount(mode));
    }
}

TEST_CASE_FIXTURE(Fixture, "a crossing is flagged at the top before it comes into view") {
    game().startRace(runFrom(race::Mode::Trial, 540));
    const std::vector<gfx::Rect> flags = placesOf(*this, "sign_train");
    REQUIRE_FALSE(flags.empty());
    for (const gfx::Rect& flag : flags) CHECK(flag.bottom() < 80);
}

TEST_CASE_FIXTURE(Fixture, "a good start is praised") {
    goRacing(*this, runAtTheStart(trackSetup(race::Mode::Trial, hairpinsAndTrain)));
    CHECK_FALSE(shows("hud.good_start"));
    game().startRace(runAtTheStart(trackSetup(race::Mode::Trial, hairpinsAndTrain)));
    advance(countdownSeconds - 0.2F);
    hold(Key::W);
    advance(0.4F);
    CHECK(shows("hud.good_start"));
}

TEST_CASE_FIXTURE(Fixture,
                  "only a circuit tells how to drift, and only the open road that the sky is clear") {
    game().startRace(runAtTheStart(trackSetup(race::Mode::Trial, hairpinsAndTrain)));
    CHECK(shows("hud.how_to_drift"));
    CHECK_FALSE(shows("weather.clear"));
    shell().settings().hasRaced = false;
    game().startRace(runAtTheStart(trackSetup(race::Mode::Obstacle)));
    CHECK(shows("weather.clear"));
    CHECK(shows("control.left"));
    CHECK_FALSE(shows("hud.how_to_drift"));
}

TEST_CASE_FIXTURE(Fixture, "a repair counts down") {
    storage::Run run = runFrom(race::Mode::Trial, 100);
    run.state.cars[0].hp = 0;
    run.state.cars[0].repairTicks = 150;
    game().startRace(run);
    CHECK(shows("Repair 2"));
}

} // namespace pothole::test
