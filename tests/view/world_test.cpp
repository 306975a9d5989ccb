#include "stage.hpp"

#include <doctest/doctest.h>

namespace pothole::test {

TEST_CASE("a frame has every layer of the world") {
    Stage stage(R"({"level": 5, "sections": [{"length": 900, "weather": "rain"}], "items": [
        {"kind": "oil", "at": 40, "lane": 1.5}, {"kind": "traffic", "at": 45, "lane": -1.5, "speed": 0}]})",
                race::Mode::Obstacle);
    stage.state.cars[0].speed = 120;
    for (int tick = 0; tick < 10; ++tick) stage.tick({race::Command{.brake = true}});
    stage.draw();
    for (const char* sprite :
         {"road_asphalt", "edge_asphalt", "barrier_countryside", "lane_dash", "finish_line", "skid", "palm",
          "ring", "oil", "puff", "traffic_car", "shadow_car", "gantry", "crowd", "rain_drop"}) {
        CHECK_MESSAGE(!stage.spotsOf(sprite).empty(), std::string(sprite));
    }
}

TEST_CASE("eight cars are drawn where they are, from behind any of them") {
    Stage stage(R"({"sections": [{"length": 900, "bend": 0.5}]})");
    stage.state.cars = std::vector(8, stage.state.cars[0]);
    for (int seat = 0; seat < 8; ++seat) {
        race::Car& car = stage.state.cars[static_cast<std::size_t>(seat)];
        car.distance = 300 + seat / 4 * 10;
        car.side.lane = base::Fixed(seat % 4 * 2 - 3) / 2;
    }
    for (const std::size_t followed : {0U, 7U}) {
        const view::Camera camera = stage.draw({.viewport = gfx::stage, .seat = followed});
        const auto cars = stage.spotsOf("car_" + stage.state.cars[0].model.name);
        for (std::size_t seat = 0; seat < 8; ++seat)
            CHECK(isAnyNear(cars, camera.toStage(stage.view().presenter().pose(seat).at), 22));
    }
}

} // namespace pothole::test
