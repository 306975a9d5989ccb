#include "pothole/race/driving.hpp"
#include "pothole/race/step.hpp"
#include "stage.hpp"
#include "view/corner_call.hpp"
#include "view/hud.hpp"

#include <doctest/doctest.h>

#include <deque>

namespace pothole::test {
namespace {

view::Severity severityOf(int radius, std::string_view weather) {
    Stage stage(stadiumWith("", radius, weather), race::Mode::Trial);
    stage.state.cars[0].distance = 200;
    return view::callCorner(stage.state, viewRules().tuning, 0).value().severity;
}

} // namespace

TEST_CASE("a corner's severity goes by its radius and the weather") {
    CHECK(severityOf(150, "clear") == view::Severity::FlatOut);
    CHECK(severityOf(80, "clear") == view::Severity::Lift);
    CHECK(severityOf(40, "clear") == view::Severity::Brake);
    CHECK(severityOf(80, "snowfall") == view::Severity::Brake);
}

TEST_CASE("a driver who brakes 0.4 s after the arrow lights up comes to the corner at its speed") {
    for (const char* weather : {"clear", "rain", "snowfall"}) {
        INFO(std::string(weather));
        Stage stage(stadiumWith("", 40, weather), race::Mode::Trial);
        race::Car& car = stage.state.cars[0];
        car.speed = car.model.topSpeed;
        std::deque<bool> seen(40, false);
        std::optional<view::CornerCall> call;
        race::Events events;
        while (!call || call->ahead > 0) {
            call = view::callCorner(stage.state, viewRules().tuning, 0);
            seen.push_back(call && call->isUrgent);
            step(stage.state, viewRules(),
                 {race::Command{.accelerate = !seen.front(), .brake = seen.front()}}, events);
            seen.pop_front();
        }
        CHECK(call->corner.side() == 1);
        CHECK(view::toFloat(car.speed) < view::toFloat(call->speed) * 1.1F);
        CHECK(view::toFloat(car.speed) > view::toFloat(call->speed) * 0.6F);
    }
}

TEST_CASE("on every circuit each corner is called before it begins, and none beyond the finish") {
    const race::Tuning& tuning = viewRules().tuning;
    for (int number = 1; number <= viewRules().circuitCount(); ++number) {
        INFO("circuit ", number);
        Stage stage(race::RaceSetup{.mode = race::Mode::Trial, .circuit = race::CircuitChoice{number}});
        race::RaceState& state = stage.state;
        for (const race::Corner& corner : state.road.lap(0).corners()) {
            state.cars[0].distance = state.road.lapLength() + corner.from - 10;
            CHECK(view::callCorner(state, tuning, 0).value().ahead.whole() == 10);
        }
        state.cars[0].distance = state.road.lapStart(state.laps) - 1;
        CHECK_FALSE(view::callCorner(state, tuning, 0));
    }
}

TEST_CASE("splits are taken against the ghost at each quarter of a lap, and at the finish") {
    Stage stage(stadiumWith(""), race::Mode::Trial);
    race::RaceState& state = stage.state;
    race::Car& car = state.cars[0];
    storage::Ghost ghost;
    for (int tick = 0; tick <= 1000; ++tick, car.distance += base::Fixed(1) / 2) ghost.record(tick, car);
    ghost.ticks = 9000;

    view::Gauges gauges;
    const auto pass = [&](base::Fixed distance, int tick) {
        car.distance = distance;
        state.tick = tick;
        gauges.timeSplits(state, car, ghost);
    };
    const base::Fixed half = state.road.lapLength() / 2;
    pass(half - 1, 800); // Resumed between two points.
    CHECK_FALSE(gauges.split);
    pass(half + 1, ghost.tickAt(half).value() + 42);
    CHECK(gauges.split.value().ticksBehind == 42);
    pass(half + 9, 2000);
    CHECK(gauges.split.value().ticksBehind == 42);
    car.laps = state.laps;
    pass(state.road.lapStart(state.laps), 8990);
    CHECK(gauges.split.value().ticksBehind == -10);
}

} // namespace pothole::test
