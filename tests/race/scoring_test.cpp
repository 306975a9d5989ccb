#include "pothole/race/scoring.hpp"
#include "rig.hpp"

namespace pothole::race {
namespace {

int multiplierOf(Rig& rig) {
    return multiplier(rig.car().score, shippedRules().tuning.score);
}

/// The points for 100 m at a steady speed.
double pointsAt(Fixed speed, Fixed lane = 0, const std::string& section = R"("length": 5000)") {
    Rig rig = flying("", section);
    rig.put(0, 0, lane, speed);
    while (rig.car().distance < 100) rig.run(1, {.accelerate = rig.car().speed <= speed});
    return real(rig.car().score.points);
}

std::string vanBeside(double lane, int speed = 60) {
    return item("traffic", 100, lane, fmt::format(R"("vehicle": "van", "speed_kmh": {})", speed));
}

} // namespace

TEST_CASE("distance scores more at speed, and nothing under 60% of the terrain's top speed") {
    CHECK(pointsAt(118) == 0);
    CHECK(pointsAt(123) > 0);
    CHECK(pointsAt(200) > pointsAt(160));
    CHECK(pointsAt(82, 0, R"("length": 5000, "terrain": "sand")") == 0);
    CHECK(pointsAt(87, 0, R"("length": 5000, "terrain": "sand")") > 0);
}

TEST_CASE("the verge scores nothing, not even for a booster, and resets the multiplier") {
    CHECK(pointsAt(200, 1.9_fx) == 0);

    Rig rig = flying(item("booster", 1020, 1.9));
    while (rig.car().distance < 1000) rig.run(1, gas);
    CHECK(multiplierOf(rig) > 1);
    const int before = rig.car().score.total();
    rig.car().side.lane = 1.9_fx;
    rig.runUntil(EventKind::Booster, gas);
    CHECK(multiplierOf(rig) == 1);
    CHECK(rig.car().score.total() == before);
}

TEST_CASE("clean driving raises the multiplier, which multiplies the points") {
    Rig rig = flying();
    rig.run(100, gas);
    const double plain = real(rig.car().score.points);
    while (multiplierOf(rig) < 3 && rig.state.tick < 9000) rig.run(1, gas);
    const double before = real(rig.car().score.points);
    rig.run(100, gas);
    CHECK(real(rig.car().score.points) - before == within(0.01, plain * 3));
}

TEST_CASE("every hit resets the multiplier") {
    for (const auto* kind : {"pothole", "big_pothole", "oil", "ice", "snow_pile", "traffic"}) {
        Rig rig = flying(item(kind, 1000));
        rig.run(1700, gas);
        CHECK(multiplierOf(rig) > 1);
        rig.run(120, gas);
        CHECK(multiplierOf(rig) == 1);
    }
    Rig rig(Mode::Versus);
    rig.put(0, 0, 0, 200).put(1, 1000, 0, 0).runUntil(EventKind::Contact, gas);
    CHECK(multiplierOf(rig) == 1);
}

TEST_CASE("a booster scores") {
    Rig rig = flying(item("booster", 3));
    rig.run(1, gas);
    CHECK(rig.events.at(0).points > 0);
    CHECK(rig.car().score.total() == rig.events.at(0).points);
}

TEST_CASE("passing a vehicle closely and fast scores a near miss") {
    Rig close = flying(vanBeside(0.6));
    Rig wide = flying(vanBeside(1.2));
    close.run(330, gas);
    wide.run(330, gas);
    CHECK(close.car().tally.nearMisses == 1);
    CHECK(wide.car().tally.nearMisses == 0);
    CHECK(close.car().score.total() > wide.car().score.total());
}

TEST_CASE("there is no near miss for a slow pass, for pacing a vehicle, or while blinking") {
    Rig slow = flying(vanBeside(0.6, 0));
    slow.put(0, 80, 0, 60).run(150, gas);
    Rig pacing = flying(vanBeside(0.6, 185));
    pacing.put(0, 85, 0, 200).run(900, gas);
    Rig blinking = flying(item("snow_pile", 50) + "," + vanBeside(0.6, 0));
    blinking.runUntil(EventKind::SnowPile, gas);
    blinking.car().speed = 200;
    blinking.run(140, gas);
    for (Rig* rig : {&slow, &pacing, &blinking}) {
        CHECK(real(rig->car().distance - rig->state.traffic.at(0).distance) > 10);
        CHECK(rig->count(EventKind::NearMiss) == 0);
    }
}

TEST_CASE("a vehicle gives one near miss, however often it is passed") {
    Rig rig = flying(vanBeside(0.6));
    rig.runUntil(EventKind::NearMiss, gas);
    rig.run(900, brake);
    CHECK(real(rig.state.traffic.at(0).distance - rig.car().distance) > 50);
    rig.car().speed = 200;
    rig.run(350, gas);
    CHECK(real(rig.car().distance - rig.state.traffic.at(0).distance) > 10);
    CHECK(rig.count(EventKind::NearMiss) == 1);
}

TEST_CASE("a race adds bonuses for time, remaining HP and the win") {
    const auto finish = [](int hp, int idleTicks) {
        Rig rig(Mode::Versus, "", R"("length": 500)");
        rig.car().hp = hp;
        rig.run(idleTicks, noKeys);
        rig.runUntil(EventKind::Finish, gas);
        CHECK(rig.car(1).score.total() == 0);
        return rig.car().score;
    };
    const Score best = finish(5, 0);
    CHECK(best.total() > finish(4, 0).total());
    CHECK(best.total() > finish(5, 200).total());
    CHECK(best.winBonus > 0);
    CHECK(best.total() == best.points.whole() + best.timeBonus + best.hpBonus + best.winBonus);
}

} // namespace pothole::race
