#include "pothole/race/sight.hpp"
#include "stadium.hpp"

#include <cmath>

namespace pothole::race {
namespace {

constexpr double verge = 1.8;
constexpr double metresPerLane = 28.0 / 3;
constexpr Command coastRight{.right = true};

double widest(const std::vector<double>& lanes) {
    return -std::ranges::min(lanes);
}

/// The highest entry speed, in steps of 2 km/h, at which a held key keeps the car from running wide of its
/// lane.
double fastestHeld(double radius, const std::string& more = "", std::size_t model = 0) {
    for (int speed = 200; speed > 0; speed -= 2) {
        Stadium stadium(radius, speed, 0, more);
        stadium.car().model = shippedRules().models[model];
        if (widest(stadium.holdThroughCorner(gasRight)) < 0.1) return speed;
    }
    return 0;
}

} // namespace

TEST_CASE("a car that is not steered goes straight on") {
    Stadium stadium(150, 200);
    stadium.run(80, gas);
    const double driven = 200 / 3.6 * 0.8;
    CHECK(real(stadium.car().side.lane) * metresPerLane == within(0.5, 150 - std::hypot(150, driven)));
    CHECK(real(stadium.car().distance) - stadiumStraight == within(0.5, 150 * std::atan(driven / 150)));
}

TEST_CASE("the inside line is shorter, by what a lane of 28/3 m makes it") {
    for (const double lane : {-1.5, 0.0, 1.5}) {
        Stadium stadium(50, 36, lane);
        stadium.run(1, gas);
        const double metres = real(metresPerTick(stadium.car().speed));
        CHECK(real(stadium.car().distance) - stadiumStraight ==
              within(0.0005, metres * 50 / (50 - lane * metresPerLane)));
    }
}

TEST_CASE(
    "on dry asphalt 150 m is flat out for every model, 80 m needs a lift or a drift, and 40 m the brake") {
    for (const CarModel& model : shippedRules().models) {
        Stadium sweeper(150, real(model.topSpeed));
        sweeper.car().model = model;
        const std::vector<double> lanes = sweeper.holdThroughCorner(gasRight);
        CHECK(widest(lanes) < 0.1);
        CHECK(std::ranges::max(lanes) < verge);
        CHECK(sweeper.car().speed.raw() == model.topSpeed.raw());
    }
    CHECK(widest(Stadium(80, 200).holdThroughCorner(gasRight)) > verge);
    CHECK(widest(Stadium(80, 200).holdThroughCorner(coastRight)) < 1);
    Stadium drifted(80, 200);
    drifted.tapBrake();
    CHECK(widest(drifted.holdThroughCorner(gasRight)) < 1.5);

    CHECK(widest(Stadium(40, 200).holdThroughCorner(coastRight)) > verge);
    CHECK(fastestHeld(40) == within(6, 124));
}

TEST_CASE("a held key holds a line at the right speed, and never takes a slower car onto the inside verge") {
    const std::vector<double> held = Stadium(50, 139).holdThroughCorner(gasRight);
    CHECK(std::ranges::max(held) - std::ranges::min(held) < 0.25);
    for (const int speed : {30, 60, 90}) {
        CHECK(std::ranges::max(Stadium(50, speed, 1).holdThroughCorner(gasRight)) < verge);
    }
}

TEST_CASE("weather, terrain and the model all change how fast a corner can be held") {
    const double dry = fastestHeld(50);
    CHECK(fastestHeld(50, R"("weather": "snowfall")") < dry * 0.8);
    CHECK(fastestHeld(50, R"("weather": "rain")") < dry * 0.9);
    CHECK(fastestHeld(50, R"("terrain": "dirt")") < dry * 0.95);
    CHECK(fastestHeld(50, "", *shippedRules().findModel("gecko")) >
          fastestHeld(50, "", *shippedRules().findModel("marlin")));
}

TEST_CASE("too fast means squeal, the verge and the barrier, and then the car drives on") {
    Stadium stadium(30, 280, 0, R"("weather": "snowfall")");
    stadium.run(20, gasRight);
    CHECK(real(squeal(stadium.car(), stadium.surface(), shippedRules().tuning)) == 1);
    for (int tick = 0; tick < 1500; ++tick) {
        const Fixed before = stadium.car().distance;
        stadium.run(1, tick < 100 ? gasRight : gasLeft);
        REQUIRE((stadium.car().distance > before));
    }
    CHECK(stadium.count(EventKind::Barrier) > 0);
    CHECK(stadium.car().hp == 5);
    CHECK(real(stadium.car().distance) > stadiumStraight + 95);
}

TEST_CASE("a tap of the brake into a corner drifts, charges in three steps, and boosts on straightening") {
    Stadium plain(50, 142);
    plain.run(5, coastRight);
    Stadium stadium(50, 151);
    stadium.tapBrake();
    REQUIRE(stadium.car().drift.side == 1);
    CHECK(stadium.holdThroughCorner(gasRight).back() > plain.holdThroughCorner(gasRight).back() + 0.2);
    CHECK(stadium.count(EventKind::DriftStep) == 3);
    CHECK(stadium.count(EventKind::DriftBoost) == 0);

    const double speed = real(stadium.car().speed);
    stadium.run(1, gas);
    CHECK(stadium.events.back().kind == EventKind::DriftBoost);
    CHECK(stadium.events.back().points == 3);
    CHECK(real(stadium.car().speed) > speed + 10);
}

TEST_CASE("no drift on a straight, out of a corner, or from a brake that is held") {
    Stadium straight(50, 150);
    straight.put(0, 100, 0, 150);
    straight.tapBrake();
    CHECK_FALSE(straight.car().isDrifting());

    Stadium outwards(50, 130);
    outwards.run(5, {.brake = true, .left = true});
    CHECK_FALSE(outwards.car().isDrifting());

    Stadium braking(50, 200);
    braking.run(50, {.brake = true, .right = true});
    CHECK_FALSE(braking.car().isDrifting());
    CHECK(braking.count(EventKind::DriftBoost) == 0);

    Stadium early(50, 100);
    early.put(0, 375, 0, 100);
    early.tapBrake();
    early.run(40, coastRight);
    CHECK(early.car().isDrifting());
    CHECK(real(early.car().drift.charge) == 0);
}

TEST_CASE("the verge and a pothole spill a drift") {
    Stadium wide(50, 190, -1);
    wide.tapBrake();
    wide.runUntil(EventKind::DriftSpill, gasRight);
    CHECK(wide.offRoad());

    Stadium holed(50, 120, 1.64, "", item("pothole", 500, 1.6));
    holed.tapBrake();
    holed.runUntil(EventKind::Pothole, gasRight);
    CHECK(holed.count(EventKind::DriftSpill) == 1);
    holed.run(20, gas);
    CHECK(holed.count(EventKind::DriftBoost) == 0);
}

TEST_CASE("a pothole on a circuit keeps its share, ends every boost, and jolts the car off line") {
    for (const auto& [kind, kept] : {std::pair{EventKind::Pothole, 0.9}, {EventKind::BigPothole, 0.8}}) {
        Stadium stadium(50, 0, 0, "", item(base::nameOf(kind), 100, 0.1));
        stadium.put(0, 60, 0, 280).car().turboTicks = 200;
        stadium.runUntil(kind, gas);
        CHECK(real(stadium.car().speed) == within(0.01, 280 * kept));
        CHECK(stadium.car().turboTicks == 0);
        stadium.run(50, gas);
        CHECK(real(stadium.car().side.lane) < -0.03);
    }
}

TEST_CASE("a throttle pressed just before the green light gives a boost, on a circuit only") {
    const auto boosts = [](int ticksHeld, Command atGreen, std::optional<CircuitChoice> circuit) {
        RaceState state = startRace(shippedRules(), {.mode = Mode::Obstacle, .circuit = circuit});
        revOnGrid(state, 0, true, 200);
        revOnGrid(state, 0, false, 1);
        revOnGrid(state, 0, true, ticksHeld);
        Events events;
        step(state, shippedRules(), {atGreen}, events);
        step(state, shippedRules(), {gas}, events);
        return std::ranges::count(events, EventKind::StartBoost, &Event::kind) == 1 &&
               state.cars[0].speed > 15;
    };
    CHECK(boosts(30, gas, CircuitChoice{}));
    CHECK_FALSE(boosts(100, gas, CircuitChoice{}));
    CHECK_FALSE(boosts(0, noKeys, CircuitChoice{}));
    CHECK_FALSE(boosts(30, gas, std::nullopt));
}

TEST_CASE("a corner is announced in time to brake from turbo speed in snowfall") {
    Stadium stadium(30, 0, 0, R"("weather": "snowfall")");
    stadium.put(0, 0, 0, 280).car().turboTicks = 1000;
    while (!announcedCorner(stadium.state, shippedRules().tuning, 0)) stadium.run(1, gas);
    stadium.run(50, gas);
    while (stadium.car().speed > 60) stadium.run(1, brake);
    CHECK(real(stadium.car().distance) < stadiumStraight);
}

} // namespace pothole::race
