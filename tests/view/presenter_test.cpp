#include "stage.hpp"

#include <doctest/doctest.h>

namespace pothole::test {

TEST_CASE("a contact that takes the last HP explodes at the wreck, and the camera stays there") {
    Stage stage(R"({"sections": [{"length": 900}]})");
    for (race::Car& car : stage.state.cars) {
        car.distance = 300;
        car.speed = 100;
        car.side.lane = car.side.lane / 2 + 1;
    }
    stage.state.cars[0].hp = 1;
    float carY = 0;
    while (!stage.state.isOver() && stage.state.tick < 300) {
        carY = stage.draw().toStage(stage.view().presenter().pose(0).at).y;
        stage.tick({race::Command{.accelerate = true, .right = true}, race::Command{.accelerate = true}});
    }
    REQUIRE(stage.state.cars[0].isWrecked());
    const gfx::Vec2 wreck = stage.draw().toStage(stage.view().presenter().pose(0).at);
    CHECK(isAnyNear(stage.spotsOf("fireball"), wreck, 30));
    CHECK(wreck.y == doctest::Approx(carY));
}

TEST_CASE("a snow pile bursts, and the ice that is hit in the same tick does not") {
    Stage stage(R"({"sections": [{"length": 900}], "items": [{"kind": "snow_pile", "at": 100},
        {"kind": "ice", "at": 100.9}]})",
                race::Mode::Obstacle);
    stage.state.cars[0].distance = 98;
    stage.state.cars[0].speed = 100;
    stage.tick();
    REQUIRE(stage.state.cars[0].spentItems.size() == 2);
    stage.draw();
    CHECK_FALSE(stage.spotsOf("snow_pile_burst").empty());
    CHECK_FALSE(stage.spotsOf("ice").empty());
    CHECK(stage.spotsOf("snow_pile").empty());
}

} // namespace pothole::test
