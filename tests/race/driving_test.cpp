#include "pothole/race/driving.hpp"
#include "rig.hpp"

#include <set>

namespace pothole::race {
namespace {

std::string roadWith(std::string_view key, std::string_view value) {
    return fmt::format(R"("length": 5000, "{}": "{}")", key, value);
}

int ticksToChangeLane(std::string_view weather) {
    Rig rig = flying("", roadWith("weather", weather));
    while (rig.car().side.lane < 1 && rig.state.tick < 500) rig.run(1, gasRight);
    return rig.state.tick;
}

} // namespace

TEST_CASE("speed, distance and clock agree: 200 km/h covers 500 m in 900 ticks") {
    Rig rig = flying();
    rig.run(900, gas);
    CHECK(rig.state.tick == 900);
    CHECK(real(rig.car().distance) == within(0.01, 500));
}

TEST_CASE("the throttle gains speed, lifting loses it, and the brake stops the car without reversing") {
    Rig rig(Mode::Obstacle);
    rig.run(50, noKeys);
    CHECK(real(rig.car().distance) == 0);
    rig.run(100, gas);
    CHECK(real(rig.car().speed) > 40);

    Rig lifted = flying();
    Rig braked = flying();
    lifted.run(50, noKeys);
    braked.run(50, {.accelerate = true, .brake = true});
    CHECK(real(lifted.car().speed) < 195);
    CHECK(real(braked.car().speed) < real(lifted.car().speed) - 40);
    braked.run(200, brake);
    const double stoppedAt = real(braked.car().distance);
    braked.run(100, brake);
    CHECK(real(braked.car().speed) == 0);
    CHECK(real(braked.car().distance) == stoppedAt);
}

TEST_CASE("left and right steer that way, and cancel each other") {
    for (const auto& [keys, side] : {std::pair{gasLeft, -1}, {gasRight, 1}, {{true, false, true, true}, 0}}) {
        Rig rig = flying();
        rig.run(20, keys);
        CHECK(sign(rig.car().side.lane) == side);
    }
}

TEST_CASE("steering builds over about 0.2 s and lets go within 0.1 s") {
    Rig rig = flying();
    rig.put(0, 0, -1.5_fx, 200).run(10, gasRight);
    const double early = real(rig.car().side.speed);
    rig.run(13, gasRight);
    const double built = real(rig.car().side.speed);
    rig.run(20, gasRight);
    CHECK(real(rig.car().side.speed) == built);
    CHECK(early < built * 0.65);
    rig.run(10, gas);
    CHECK(real(rig.car().side.speed) == 0);
}

TEST_CASE("a tap of one tick moves the car") {
    Rig rig = flying();
    rig.run(1, gasRight);
    rig.run(20, gas);
    CHECK(real(rig.car().side.lane) > 0);
}

TEST_CASE("a lane change takes about a third of a second, and clearly longer in rain and snow") {
    const int dry = ticksToChangeLane("clear");
    CHECK(dry == within(4, 33));
    CHECK(ticksToChangeLane("rain") > dry * 1.2);
    CHECK(ticksToChangeLane("snowfall") > dry * 1.55);
}

TEST_CASE("terrain sets top speed") {
    for (const auto& [terrain, top] : {std::pair{"asphalt", 200}, {"dirt", 170}, {"sand", 140}}) {
        for (const int start : {0, 200}) {
            Rig rig(Mode::Obstacle, "", roadWith("terrain", terrain));
            rig.put(0, 0, 0, start).run(1500, gas);
            CHECK(real(rig.car().speed) == top);
        }
    }
}

TEST_CASE("weather sets the grip of steering and brakes, and leaves top speed alone") {
    const auto measure = [](std::string_view weather) {
        Rig rig = flying("", roadWith("weather", weather));
        rig.put(0, 0, -1.5_fx, 200).run(50, gasRight);
        CHECK(real(rig.car().speed) == 200);
        const double steering = real(rig.car().side.speed);
        rig.run(10, brake);
        return std::pair(steering, 200 - real(rig.car().speed));
    };
    const auto dry = measure("clear");
    for (const auto& [weather, grip] :
         {std::pair{"fog", 0.9}, {"sandstorm", 0.8}, {"rain", 0.7}, {"snowfall", 0.55}}) {
        const auto [steering, braking] = measure(weather);
        CHECK(steering / dry.first == within(0.001, grip));
        CHECK(braking / dry.second == within(0.001, grip));
    }
}

TEST_CASE("there are twelve models of about 200 km/h, each with its own figures and 5 HP") {
    std::set<std::string> names;
    std::set<std::array<Fixed, 3>> figures;
    for (std::size_t model = 0; model < shippedRules().models.size(); ++model) {
        const Car car = startRace(shippedRules(), {.models = {model, 0}}).cars[0];
        names.insert(car.model.name);
        figures.insert({car.model.topSpeed, car.model.acceleration, car.model.grip});
        CHECK(real(car.model.topSpeed) == within(12, 200));
        CHECK(car.hp == 5);
    }
    CHECK(names.size() == 12);
    CHECK(figures.size() == 12);
}

TEST_CASE("a model's top speed, acceleration and grip each show on the road") {
    const auto after = [](const CarModel& model, int ticks, Command keys) {
        Rig rig(Mode::Obstacle);
        rig.car().model = model;
        rig.put(0, 0, 0, 100).run(ticks, keys);
        return rig.car();
    };
    const CarModel plain{"plain", 200, 60, 1};
    CHECK(real(after({"fast", 210, 60, 1}, 2000, gas).speed) == 210);
    CHECK(real(after({"quick", 200, 80, 1}, 50, gas).speed) > real(after(plain, 50, gas).speed) + 4);
    CHECK(real(after({"grippy", 200, 60, 1.2_fx}, 30, gasRight).side.lane) >
          real(after(plain, 30, gasRight).side.lane) * 1.15);
}

TEST_CASE("the last tenth of top speed takes every model over a second") {
    for (const CarModel& model : shippedRules().models) {
        Rig rig(Mode::Obstacle);
        rig.car().model = model;
        rig.put(0, 0, 0, model.topSpeed * 0.9_fx).run(100, gas);
        CHECK(real(rig.car().speed) < real(model.topSpeed));
        rig.run(300, gas);
        CHECK(real(rig.car().speed) == real(model.topSpeed));
    }
}

TEST_CASE("a car that is not steered leaves a bend on the outside") {
    for (const int direction : {-1, 1}) {
        Rig rig = flying("", fmt::format(R"("length": 5000, "bend": {})", direction * 0.4));
        rig.run(180, gas);
        CHECK(real(rig.car().side.lane) * direction < -1.8);
    }
}

TEST_CASE("the tightest bend can be taken flat out in the dry, but in snow only with the brake") {
    const auto holdsTheBend = [](std::string_view weather, Fixed speed) {
        Rig rig = flying("", roadWith("weather", weather) + R"(, "bend": 1)");
        rig.put(0, 0, 0, speed);
        for (int tick = 0; tick < 400; ++tick) {
            rig.run(1, {.accelerate = rig.car().speed <= speed, .right = rig.car().side.lane < 0});
            if (abs(rig.car().side.lane) > 1.8_fx) return false;
        }
        return true;
    };
    CHECK(holdsTheBend("clear", 200));
    CHECK_FALSE(holdsTheBend("snowfall", 200));
    CHECK(holdsTheBend("snowfall", 120));
}

TEST_CASE("the verge slows a car to 45% of the terrain's speed and costs no HP") {
    for (const auto& [terrain, speed] : {std::pair{"asphalt", 90}, {"sand", 63}}) {
        Rig rig = flying("", roadWith("terrain", terrain));
        rig.put(0, 0, -1.95_fx, 200).run(300, gas);
        CHECK(real(rig.car().speed) == within(3, speed));
        CHECK(rig.car().hp == 5);
    }
    Rig inOuterLane = flying();
    inOuterLane.put(0, 0, 1.7_fx, 200).run(300, gas);
    CHECK(real(inOuterLane.car().speed) == 200);
}

TEST_CASE("the barrier turns a car back and costs no HP") {
    Rig rig = flying();
    rig.runUntil(EventKind::Barrier, gasRight);
    const double atBarrier = real(rig.car().side.lane);
    CHECK(atBarrier == within(0.4, 2.4));
    rig.run(5, gas);
    CHECK(real(rig.car().side.lane) < atBarrier);
    rig.run(500, gasRight);
    CHECK(real(rig.car().side.lane) <= atBarrier);
    CHECK(rig.car().hp == 5);
}

TEST_CASE("no model gets stuck, even standing at the barrier of the tightest bend in snow") {
    for (const CarModel& model : shippedRules().models) {
        Rig rig(Mode::Obstacle, "", R"("length": 5000, "weather": "snowfall", "bend": 1)");
        rig.car().model = model;
        rig.put(0, 0, -shippedRules().tuning.steering.barrierLane, 0);
        while (rig.car().side.lane < -1.5_fx && rig.state.tick < 1000) rig.run(1, gasRight);
        CHECK(rig.state.tick < 500);
    }
}

TEST_CASE("only following closely gives a slipstream") {
    const auto followerSpeed = [](Fixed gap, Fixed lane) {
        Rig rig(Mode::Versus);
        rig.put(0, 0, lane, 200).put(1, gap, 0, 200).run(150, gas, gas);
        CHECK(real(rig.car(1).speed) == 200);
        return real(rig.car(0).speed);
    };
    CHECK(followerSpeed(25, 0) > 205);
    CHECK(followerSpeed(25, 1) == 200);
    CHECK(followerSpeed(100, 0) == 200);
    CHECK(followerSpeed(2000, 0) == 200);
}

} // namespace pothole::race
