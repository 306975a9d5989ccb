#include "stage.hpp"

#include <doctest/doctest.h>

namespace pothole::test {
namespace {

constexpr float frameSeconds = 1.F / 30;
constexpr view::Framing wholeScreen{.viewport = gfx::stage};
constexpr view::Framing halfScreen{.viewport = {0, 0, 628, 720}, .roadX = 314, .carY = 566};
constexpr view::Framing quarterScreen{.viewport = {640, 360, 640, 360}, .roadX = 960, .carY = 650};

/// Takes a camera once round a lap at a speed, and visits it at every frame.
template <class Visit>
void filmLap(const race::Road& road, float speed, bool lazy, const view::Framing& framing, Visit visit) {
    view::RoadShape shape(road, viewRules().tuning, 0);
    view::CarPose pose{.speed = speed};
    view::CameraRig rig(shape, viewRules().tuning.sight, pose);
    while (pose.at.metres < view::toDouble(road.lapLength()) + 50) {
        pose.at.metres += static_cast<double>(speed / 3.6F * frameSeconds);
        shape.follow(pose.at.metres);
        rig.follow(pose, frameSeconds, lazy);
        visit(rig.aim(pose, framing, {}));
    }
}

std::vector<race::Road> everyCircuit() {
    std::vector<race::Road> roads{Stage(paperClip()).state.road};
    for (int number = 1; number <= viewRules().circuitCount(); ++number)
        roads.push_back(Stage(stockCircuitSetup(number)).state.road);
    return roads;
}

} // namespace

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

TEST_CASE("the camera maps both ways while it is turned") {
    Stage stage(paperClip());
    stage.state.cars[0].distance = 330;
    const view::Camera camera = stage.draw();
    REQUIRE(camera.heading > 1);
    const view::RoadPoint back = camera.toRoad(camera.toStage({360, -1.5F}));
    CHECK(std::abs(back.metres - 360) < 0.3);
    CHECK(std::abs(back.lane + 1.5F) < 0.01F);
}

TEST_CASE("the camera turns at most 70 degrees a second, and a lazy one half that") {
    for (const bool lazy : {false, true}) {
        double fastest = 0;
        for (const race::Road& road : everyCircuit()) {
            std::optional<double> before;
            filmLap(road, 280, lazy, wholeScreen, [&](const view::Camera& camera) {
                fastest = std::max(fastest, std::abs(camera.heading - before.value_or(camera.heading)));
                before = camera.heading;
            });
        }
        const double degreesPerSecond = fastest / double{frameSeconds} * 180 / std::numbers::pi;
        CHECK(degreesPerSecond <= (lazy ? 35 : 70));
        CHECK(degreesPerSecond > (lazy ? 30 : 60));
    }
}

TEST_CASE("a second of road is in view from edge to edge, at any speed and in any part of the screen") {
    for (const race::Road& road : everyCircuit()) {
        for (const view::Framing& framing : {wholeScreen, halfScreen, quarterScreen}) {
            for (const auto& [speed, lazy] : {std::pair(110.F, false), {300.F, false}, {300.F, true}}) {
                const auto promised = static_cast<double>(
                    std::max(speed / 3.6F, view::toFloat(viewRules().tuning.sight.ahead)));
                int hidden = 0;
                filmLap(road, speed, lazy, framing, [&](const view::Camera& camera) {
                    for (const double share : {-0.05, 0.23, 0.5, 0.77, 1.0}) {
                        const double metres = camera.metres + promised * share;
                        const float edge = camera.shape.at(metres).edge / view::pixelsPerLane;
                        for (const float lane : {-edge, edge})
                            hidden += framing.viewport.contains(camera.toStage({metres, lane})) ? 0 : 1;
                    }
                });
                CHECK(hidden == 0);
            }
        }
    }
}

TEST_CASE("a second of the open road is in view at any speed") {
    const Stage stage(R"({"sections": [{"length": 300, "bend": 0.5}, {"length": 300, "bend": -0.5}]})");
    filmLap(stage.state.road, 300, false, wholeScreen,
            [](const view::Camera& camera) { CHECK(camera.farthest() - camera.metres > 300 / 3.6 - 0.05); });
}

TEST_CASE("the camera looks into a corner before the car is in it, whatever the car's yaw") {
    Stage straight(paperClip());
    Stage sideways(paperClip());
    sideways.state.cars[0].side.speed = -3;
    for (Stage* stage : {&straight, &sideways}) {
        stage->state.cars[0].distance = 200;
        stage->draw();
        while (stage->state.cars[0].distance < 295) stage->glide(120, frameSeconds);
    }
    REQUIRE(sideways.view().presenter().pose(0).yaw < -0.1F);
    CHECK(straight.draw().heading > 0.3);
    CHECK(sideways.draw().heading == straight.draw().heading);
}

} // namespace pothole::test
