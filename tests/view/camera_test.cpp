#include "stage.hpp"

#include <doctest/doctest.h>

namespace pothole::test {

TEST_CASE("the camera maps from the road to the stage and back") {
    Stage stage(R"({"sections": [{"length": 900, "bend": -0.8}]})");
    stage.state.cars[0].distance = 300;
    const view::Camera camera = stage.draw();
    for (const view::RoadPoint point : {view::RoadPoint{300, 0}, {292, -2}, {355.5, 1.25F}}) {
        CHECK(gfx::stage.contains(camera.toStage(point)));
        const view::RoadPoint back = camera.toRoad(camera.toStage(point));
        CHECK(std::abs(back.metres - point.metres) < 0.05);
        CHECK(std::abs(back.lane - point.lane) < 0.01F);
    }
}

} // namespace pothole::test
