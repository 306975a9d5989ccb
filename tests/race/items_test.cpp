#include "pothole/race/sight.hpp"
#include "rig.hpp"

namespace pothole::race {
namespace {

/// How far from the middle of an item a car still touches it.
double reachOf(ItemKind kind) {
    Fixed lane;
    for (; lane < 1.7_fx; lane += 0.05_fx) {
        Rig rig = flying(item(base::nameOf(kind), 20, real(lane)));
        rig.run(60, gas);
        if (rig.count(eventOf(kind)) == 0) break;
    }
    return real(lane);
}

Rig withTurbo(const std::string& items = "") {
    Rig rig = flying(items);
    rig.car().turbos = 1;
    return rig;
}

/// The top speed that the car reaches, and the ticks until it begins to fall from there.
std::pair<double, int> boostOf(Rig& rig) {
    double peak = 0;
    int ticks = 0;
    for (; real(rig.car().speed) >= peak && ticks < 1000; ++ticks) {
        peak = real(rig.car().speed);
        rig.run(1, gas);
    }
    return {peak, ticks};
}

} // namespace

TEST_CASE("each hazard takes its share of speed and HP, once") {
    struct Effect {
        ItemKind kind;
        double speed;
        int hp;
    };
    for (const auto [kind, speed, hp] : {Effect{ItemKind::Pothole, 180, 5},
                                         {ItemKind::BigPothole, 160, 5},
                                         {ItemKind::Oil, 170, 5},
                                         {ItemKind::Ice, 180, 5},
                                         {ItemKind::SnowPile, 120, 4},
                                         {ItemKind::Traffic, 120, 4}}) {
        Rig rig = flying(item(base::nameOf(kind), 50));
        rig.runUntil(eventOf(kind), gas);
        CHECK(real(rig.car().speed) == speed);
        rig.run(300, gas);
        CHECK(rig.count(eventOf(kind)) == 1);
        CHECK(rig.car().tally.hits[kind] == 1);
        CHECK(rig.car().hp == hp);
    }
}

TEST_CASE("a car that stops on a hazard is not struck again") {
    Rig rig(Mode::Obstacle, item("snow_pile", 8) + "," + item("pothole", 7));
    rig.runUntil(EventKind::SnowPile, gas);
    rig.run(600, brake);
    CHECK(rig.car().hp == 4);
    CHECK(rig.count(EventKind::Pothole) == 1);
}

TEST_CASE("a big pothole is larger than a pothole, and neither reaches the next lane") {
    CHECK(reachOf(ItemKind::BigPothole) > reachOf(ItemKind::Pothole) + 0.09);
    CHECK(reachOf(ItemKind::BigPothole) < 1);
}

TEST_CASE("no item is jumped over, even under turbo") {
    for (int tenths = 0; tenths < 10; ++tenths) {
        Rig rig = withTurbo(item("pothole", 150 + tenths / 10.0));
        rig.run(250, gasTurbo);
        CHECK(rig.count(EventKind::Pothole) == 1);
    }
}

TEST_CASE("oil and ice kick the car sideways and take its grip for 0.8 s and 1.2 s") {
    for (const auto& [kind, ticks] : {std::pair{ItemKind::Oil, 80}, {ItemKind::Ice, 120}}) {
        Rig rig = flying(item(base::nameOf(kind), 50, 0.1));
        rig.runUntil(eventOf(kind), gas);
        rig.run(ticks - 1, gas);
        CHECK(real(rig.car().side.lane) < -0.3);

        const auto brakingPower = [&] {
            const double before = real(rig.car().speed);
            rig.run(1, brake);
            return before - real(rig.car().speed);
        };
        const double sliding = brakingPower();
        CHECK(sliding < brakingPower() / 2);
    }
}

TEST_CASE("a booster shoves, and raises top speed by 25% for 1.5 s") {
    Rig rig = flying(item("booster", 50));
    rig.runUntil(EventKind::Booster, gas);
    CHECK(real(rig.car().speed) > 210);
    const auto [peak, ticks] = boostOf(rig);
    CHECK(peak == 250);
    CHECK(ticks == within(1.5, 150));
    rig.run(300, gas);
    CHECK(real(rig.car().speed) == 200);
    CHECK(rig.count(EventKind::Booster) == 1);
}

TEST_CASE("a turbo shoves, and raises top speed by 40% for 2.5 s") {
    Rig rig = withTurbo();
    rig.run(1, gasTurbo);
    CHECK(real(rig.car().speed) > 210);
    CHECK(rig.car().turbos == 0);
    const auto [peak, ticks] = boostOf(rig);
    CHECK(peak == 280);
    CHECK(ticks == within(1.5, 250));
}

TEST_CASE("booster and turbo do not add up, in either order") {
    for (const double boosterAt : {0.0, 100.0}) {
        Rig rig = withTurbo(item("booster", boosterAt));
        rig.run(20, gas);
        rig.run(400, gasTurbo);
        CHECK(rig.count(EventKind::Booster) == 1);
        CHECK(real(rig.car().tally.topSpeed) == 280);
    }
}

TEST_CASE("a car starts without a turbo, gets one with each lap and never holds two") {
    Rig rig = flying("", R"("length": 500)");
    rig.run(800, gasTurbo);
    CHECK(rig.count(EventKind::Turbo) == 0);
    rig.runUntil(EventKind::Lap, gas);
    CHECK(rig.car().turbos == 1);
    rig.runUntil(EventKind::Lap, gas);
    CHECK(rig.car().turbos == 1);
    rig.runUntil(EventKind::Lap, gasTurbo);
    CHECK(rig.count(EventKind::Turbo) == 1);
    CHECK(rig.car().turbos == 1);
}

TEST_CASE("a snow pile bursts for the car that hits it, but stays in the rival's way") {
    Rig rig(Mode::Versus, item("snow_pile", 120));
    rig.put(0, 60, 0, 200).put(1, 0, 0, 100).runUntil(EventKind::SnowPile, gas, gas);
    const auto seesPile = [&](std::size_t seat) {
        return std::ranges::any_of(lookAround(rig.state, shippedRules().tuning, seat),
                                   [](const Sighting& thing) { return thing.kind == ItemKind::SnowPile; });
    };
    CHECK_FALSE(seesPile(0));
    CHECK(seesPile(1));
    rig.runUntil(EventKind::SnowPile, gas, gas);
    CHECK(rig.car(0).hp == 4);
    CHECK(rig.car(1).hp == 4);
}

TEST_CASE("after losing HP a car blinks for 1.5 s, and passes through whatever would cost more") {
    Rig rig = flying(item("snow_pile", 50) + "," + item("snow_pile", 65) + "," + item("traffic", 80) + "," +
                     item("pothole", 90) + "," + item("snow_pile", 130));
    rig.runUntil(EventKind::HpLost, gas);
    rig.run(149, gas);
    CHECK(rig.car().isBlinking());
    CHECK(rig.car().hp == 4);
    CHECK(rig.state.traffic.size() == 1);
    CHECK(rig.count(EventKind::Pothole) == 1);
    rig.run(1, gas);
    CHECK_FALSE(rig.car().isBlinking());
    rig.run(200, gas);
    CHECK(rig.car().hp == 3);
}

TEST_CASE("items return on each lap, also one at its very end") {
    Rig rig = flying(item("pothole", 100) + "," + item("booster", 300), R"("length": 300)");
    for (int lap = 0; lap < 3; ++lap) rig.runUntil(EventKind::Lap, gas);
    CHECK(rig.count(EventKind::Pothole) == 3);
    CHECK(rig.count(EventKind::Booster) == 3);
}

} // namespace pothole::race
