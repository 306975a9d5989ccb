#include "stage.hpp"

#include <doctest/doctest.h>

namespace pothole::test {

TEST_CASE("a stadium lies in the plane as its sections say") {
    const Stage stage(R"({"format": 2, "sections": [{"length": 400}, {"length": 157.08, "turn": 180},
        {"length": 400, "lanes": 3}, {"length": 157.08, "turn": 180}]})");
    const view::RoadShape shape(stage.state.road, viewRules().tuning, 0);
    const auto isAt = [&](view::RoadPoint point, gfx::Vec2 metres) {
        return (shape.toGround(point) - view::GroundPoint{} - metres * view::pixelsPerMetre).length() < 2;
    };
    CHECK(isAt({400, 0}, {0, -400}));
    CHECK(isAt({478.54, 0}, {50, -450}));
    CHECK(isAt({478.54, 1.5F}, {50, -436}));
    CHECK(isAt({757.08, -1.5F}, {114, -200}));
    CHECK(isAt({-78.54, 0}, {50, 50}));
    CHECK(isAt({3 * 1114.16 + 400, 0}, {0, -400}));
    CHECK(shape.at(757).edge == doctest::Approx(1.5F * view::pixelsPerLane));
    CHECK(shape.at(2 * 1114.16 + 100).heading == doctest::Approx(4 * std::numbers::pi));
}

TEST_CASE("a lap that only nearly closes has no seam") {
    const Stage stage(R"({"format": 2, "sections": [{"length": 400.6}, {"length": 157.08, "turn": 180},
        {"length": 400}, {"length": 157.08, "turn": 180.4}]})");
    const view::RoadShape shape(stage.state.road, viewRules().tuning, 0);
    for (const float lane : {-2.F, 2.F})
        CHECK((shape.toGround({0.001, lane}) - shape.toGround({-0.001, lane})).length() < 0.05F);
}

TEST_CASE("a point between two stretches belongs to the nearer") {
    const Stage stage(paperClip());
    const view::RoadShape shape(stage.state.road, viewRules().tuning, 300);
    for (int metres = 0; metres < 650; metres += 7) {
        for (const float lane : {-4.F, 0.F, 2.2F}) {
            INFO(metres, " m, lane ", lane);
            const view::RoadShape::Nearest found =
                shape.locate(shape.toGround({static_cast<double>(metres), lane}));
            CHECK(std::abs(found.point.metres - metres) < 0.3);
            CHECK(std::abs(found.point.lane - lane) < 0.01F);
            if (lane != 0) CHECK(std::abs(found.clearance - (std::abs(lane) - 2) * view::pixelsPerLane) < 1);
        }
    }
}

} // namespace pothole::test
