#include "stage.hpp"
#include "view/vehicles.hpp"

#include <doctest/doctest.h>

namespace pothole::test {

TEST_CASE("in a drift the tail steps out, and each step of the charge throws more sparks") {
    std::size_t sparksBefore = 0;
    for (const race::DriftStep& step : viewRules().tuning.drift.steps) {
        Stage stage(stadiumWith(""), race::Mode::Trial);
        race::Car& car = stage.state.cars[0];
        car.distance = 320;
        car.speed = 120;
        car.drift = {.side = 1, .charge = step.degrees};
        for (int tick = 0; tick < 10; ++tick) stage.tick({race::Command{.accelerate = true, .right = true}});
        REQUIRE(car.isDrifting());
        stage.draw();
        CHECK(stage.view().presenter().pose(0).yaw > 0.4F);
        for (const char* sprite : {"flare", "skid", "puff"}) CHECK_FALSE(stage.spotsOf(sprite).empty());
        CHECK(stage.spotsOf("spark").size() > sparksBefore);
        sparksBefore = stage.spotsOf("spark").size();
    }
}

TEST_CASE("a car that runs wide points to the outside of the corner") {
    Stage stage(stadiumWith(""), race::Mode::Trial);
    stage.state.cars[0].distance = 301;
    stage.state.cars[0].speed = 180;
    for (int tick = 0; tick < 25; ++tick) stage.tick();
    CHECK(stage.view().presenter().pose(0).yaw < -0.1F);
}

TEST_CASE("a good start lights a flame") {
    Stage stage(stadiumWith(""), race::Mode::Trial);
    for (int tick = 0; tick < 10; ++tick) stage.tick({race::Command{.accelerate = true}});
    stage.draw();
    CHECK_FALSE(stage.spotsOf("flame").empty());
    CHECK_FALSE(stage.spotsOf("streak").empty());
}

TEST_CASE("a jump leaves its shadow below and no marks, and lands in dust") {
    Stage stage(stadiumWith(R"({"kind": "ramp", "at": 100, "lane": 0, "width": 3})"), race::Mode::Trial);
    race::Car& car = stage.state.cars[0];
    car.distance = 97;
    car.speed = 190;
    const auto shadowGap = [&] {
        stage.draw();
        return (stage.spotsOf("shadow_car").front() - stage.spotsOf("car_" + car.model.name).front())
            .length();
    };
    CHECK(shadowGap() < 10);
    stage.tick();
    REQUIRE(car.isAirborne());
    while (car.airTicks > car.flightTicks / 2) stage.tick({race::Command{.brake = true}});
    CHECK(shadowGap() > 30);
    CHECK(stage.spotsOf("skid").empty());
    while (car.isAirborne()) stage.tick();
    const view::Camera camera = stage.draw();
    CHECK(isAnyNear(stage.spotsOf("puff"), camera.toStage(stage.view().presenter().pose(0).at), 40));
}

TEST_CASE("water sprays only from a car that is in it") {
    for (const int lane : {-1, 1}) {
        Stage stage(R"({"format": 2, "sections": [{"length": 900, "water": {"lane": 1, "width": 1.5}}]})",
                    race::Mode::Obstacle);
        stage.state.cars[0].speed = 120;
        stage.state.cars[0].side.lane = lane;
        stage.draw();
        CHECK(stage.spotsOf("bow_wave").empty() == (lane < 0));
    }
}

TEST_CASE("a car under repair smokes and shows a spanner until it goes on") {
    Stage stage(stadiumWith(""), race::Mode::Trial);
    stage.state.cars[0].hp = 0;
    stage.state.cars[0].repairTicks = 50;
    for (int tick = 0; tick < 20; ++tick) stage.tick();
    stage.draw();
    for (const char* sprite : {"spanner", "puff"}) CHECK_FALSE(stage.spotsOf(sprite).empty());
    for (int tick = 0; tick < 30; ++tick) stage.tick();
    stage.draw();
    CHECK(stage.spotsOf("spanner").empty());
}

TEST_CASE("a car that has finished rolls on while the others race") {
    Stage stage(stadiumWith(""));
    stage.state.customFormat = race::Format{.ending = race::Ending::AllFinish};
    race::Car& winner = stage.state.cars[0];
    winner.laps = stage.state.laps;
    winner.distance = stage.state.road.lapStart(stage.state.laps);
    winner.speed = 180;
    for (int tick = 0; tick < 50; ++tick) stage.tick();
    REQUIRE_FALSE(stage.state.isOver());
    CHECK(stage.view().presenter().pose(0).at.metres > view::toDouble(winner.distance) + 20);
    CHECK(view::isOutOfReach(stage.state, winner, stage.state.cars[1]));
}

TEST_CASE("in a duel only a rival on another lap is out of reach") {
    Stage stage(stadiumWith(""));
    std::vector<race::Car>& cars = stage.state.cars;
    cars[1].distance = 30;
    CHECK_FALSE(view::isOutOfReach(stage.state, cars[1], cars[0]));
    cars[1].distance += stage.state.road.lapLength();
    CHECK(view::isOutOfReach(stage.state, cars[1], cars[0]));
    CHECK(view::isOutOfReach(stage.state, cars[0], cars[1]));
}

} // namespace pothole::test
