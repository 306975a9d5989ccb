#include "listener.hpp"

#include <doctest/doctest.h>

#include <set>

namespace pothole::test {
namespace {

using audio::Loop;

} // namespace

TEST_CASE("a circuit's events sound in their own ticks, and the drift's chime rises with each step") {
    Stage stage(stadiumWith(R"({"kind": "ramp", "at": 100, "lane": 0, "width": 5})"), race::Mode::Trial);
    Listener listener;
    std::set<std::string_view> heard;
    const race::Car& car = stage.state.cars[0];
    const base::Fixed exit = stage.state.road.cornerFrom(0).value().to;
    while (car.distance < exit + 60) {
        const bool turning = car.distance > 296 && car.distance < exit;
        const bool tapping = turning && !car.isDrifting() && car.brakeTicks == 0;
        listener.device.started.clear();
        for (const race::Event& event :
             listener.tick(stage, {.accelerate = car.speed < 130, .brake = tapping, .right = turning})) {
            const auto effect = base::parseEnum<audio::Effect>(base::nameOf(event.kind));
            if (!effect) continue;
            REQUIRE(listener.device.timesPlayed(*effect) == 1);
            heard.insert(base::nameOf(*effect));
            if (event.kind == race::EventKind::DriftStep)
                CHECK((listener.device.started.front().settings.pitch > 1) == (event.points > 1));
        }
        if (car.isDrifting()) REQUIRE(listener.device.loop(Loop::Sliding));
    }
    CHECK(heard == std::set<std::string_view>{"start_boost", "jump", "landing", "drift_step", "drift_boost"});
}

TEST_CASE("tyres squeal in a corner that is taken too fast, and not at the right speed") {
    for (const int speed : {100, 190}) {
        Stage stage(stadiumWith(""), race::Mode::Trial);
        Listener listener;
        stage.state.cars[0].distance = 301;
        stage.state.cars[0].speed = speed;
        for (int tick = 0; tick < 30; ++tick) listener.tick(stage, {.right = true});
        CHECK(listener.device.loop(Loop::Skid).has_value() == (speed == 190));
    }
}

TEST_CASE("water, a tunnel, a level crossing and a repair each have their loop") {
    Stage stage(
        R"({"format": 2, "sections": [{"length": 900, "cover": "tunnel", "water": {"lane": 0, "width": 4}}],
        "items": [{"kind": "train", "at": 80, "period": 14, "phase": 1}]})",
        race::Mode::Trial);
    Listener listener;
    listener.tick(stage);
    for (const Loop loop : {Loop::EngineTunnel, Loop::CrossingBell, Loop::Rails})
        CHECK(listener.device.loop(loop));
    CHECK_FALSE(listener.device.loop(Loop::Engine));

    stage.state.tick = 600;
    for (int tick = 0; tick < 30; ++tick) listener.tick(stage, {.accelerate = true});
    CHECK(listener.device.loop(Loop::Water));
    CHECK_FALSE(listener.device.loop(Loop::CrossingBell));

    stage.state.cars[0].hp = 0;
    stage.state.cars[0].repairTicks = 50;
    listener.tick(stage);
    CHECK(listener.device.loop(Loop::Ratchet));
}

} // namespace pothole::test
