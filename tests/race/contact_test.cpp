#include "rig.hpp"

namespace pothole::race {
namespace {

/// The first car has just run into the back of the second, at about `distance`.
Rig afterShunt(Rig rig, Fixed distance = 100) {
    rig.put(0, distance - 9, 0, 200).put(1, distance, 0, 60).runUntil(EventKind::Contact, gas, gas);
    return rig;
}

void checkRestartsMuchSlower(Rig& rig, std::size_t culprit) {
    CHECK(real(rig.car(culprit).speed) < real(rig.car(1 - culprit).speed) / 2);
}

} // namespace

TEST_CASE("touching costs each player 1 HP, puts the cars level two lanes apart, and the race goes on") {
    Rig rig = afterShunt(Rig(Mode::Versus));
    CHECK(rig.car(0).hp == 4);
    CHECK(rig.car(1).hp == 4);
    CHECK(rig.count(EventKind::Contact, 0) == 1);
    CHECK(rig.count(EventKind::Contact, 1) == 1);
    CHECK(real(rig.car(0).distance) == real(rig.car(1).distance));
    CHECK(real(rig.car(0).distance) == within(12, 96));
    CHECK(real(abs(rig.car(0).side.lane - rig.car(1).side.lane)) == 2);
    CHECK_FALSE(rig.state.isOver());
}

TEST_CASE("touching the bot costs only the player, whoever caused it") {
    Rig rig(Mode::Bot);
    rig.put(0, 100, 0, 60).put(1, 85, 0, 200).runUntil(EventKind::Contact, gas, gas);
    CHECK(rig.car(0).hp == 4);
    CHECK_FALSE(rig.car(1).hp.has_value());
    checkRestartsMuchSlower(rig, 1);
}

TEST_CASE("both cars blink for 3 s after a restart, and cannot touch meanwhile") {
    Rig rig = afterShunt(Rig(Mode::Versus));
    rig.put(0, 100, 0, 0).put(1, 100, 0, 0).run(299, noKeys);
    CHECK(rig.car(0).isBlinking());
    CHECK(rig.car(1).isBlinking());
    CHECK(rig.count(EventKind::Contact) == 1);
    rig.run(1, noKeys);
    CHECK(rig.count(EventKind::Contact) == 2);
}

TEST_CASE("the car that caused it restarts much slower") {
    SUBCASE("from behind") {
        Rig rig = afterShunt(Rig(Mode::Versus));
        checkRestartsMuchSlower(rig, 0);
    }
    SUBCASE("from the side, whichever nose is ahead") {
        for (const int lead : {-3, 3}) {
            Rig rig(Mode::Versus);
            rig.put(0, 50, -1, 200).put(1, 50 + lead, 1, 200).runUntil(EventKind::Contact, gas, gasLeft);
            checkRestartsMuchSlower(rig, 1);
        }
    }
    SUBCASE("by going straight on in a bend") {
        Rig rig(Mode::Versus, "", R"("length": 5000, "bend": 0.5)");
        rig.put(0, 50, 0, 0).put(1, 45, 0.5_fx, 100).runUntil(EventKind::Contact, noKeys, gas);
        checkRestartsMuchSlower(rig, 1);
    }
}

TEST_CASE("braking in a follower's face, or swerving into each other, slows both") {
    Rig braked(Mode::Versus);
    braked.put(0, 0, 0, 200).put(1, 12, 0, 200).runUntil(EventKind::Contact, gas, brake);
    Rig swerved(Mode::Versus);
    swerved.put(0, 0, -1, 200).put(1, 0, 1, 200).runUntil(EventKind::Contact, gasRight, gasLeft);
    for (const Rig& rig : {braked, swerved}) {
        for (const Car& car : rig.state.cars) CHECK(real(car.speed) < 80);
    }
}

TEST_CASE("a rammer loses the turbo that it is burning") {
    Rig rig(Mode::Versus);
    rig.car().turbos = 1;
    rig.put(0, 0, 0, 200).put(1, 20, 0, 200).runUntil(EventKind::Contact, gasTurbo, gas);
    rig.run(250, gas, gas);
    CHECK(real(rig.car(1).distance - rig.car(0).distance) > 30);
}

TEST_CASE("the restart is on a clear spot of the road") {
    std::string items = item("snow_pile", 108, 1);
    for (const double lane : {-1.5, -1.0, 1.0, 1.5}) items += "," + item("big_pothole", 96, lane);
    Rig rig = afterShunt(Rig(Mode::Versus, items));
    rig.run(15, gas, gas);
    for (const Car& car : rig.state.cars) {
        CHECK(car.spentItems.empty());
        CHECK(real(abs(car.side.lane)) < 1.75);
    }
}

TEST_CASE("a restart near the lap line neither repeats nor skips a lap or a turbo") {
    for (int front = 290; front <= 308; ++front) {
        const std::string crowd = item("pothole", 299, 1) + "," + item("pothole", 8, -1);
        Rig rig(Mode::Versus, crowd, R"("length": 300)");
        rig.put(0, front - 40, 0, 200).put(1, front - 31, 0, 200);
        while (rig.car(1).distance < front) rig.run(1, {.accelerate = rig.car(0).speed < 200}, gas);
        rig.car(1).speed = 0;
        rig.runUntil(EventKind::Contact, gas, noKeys);
        for (const Car& car : rig.state.cars) CHECK(car.laps == (car.distance < 300 ? 0 : 1));
        rig.run(300, gasTurbo, gasTurbo);
        for (const std::size_t seat : {0U, 1U}) {
            CHECK(rig.count(EventKind::Lap, seat) == 1);
            CHECK(rig.count(EventKind::Turbo, seat) == 1);
        }
    }
}

TEST_CASE("ramming a rival who is crossing the finish line gains no draw") {
    Rig rig(Mode::Versus, "", R"("length": 300)");
    rig.put(0, 893, 0, 200).put(1, 899.9_fx, 0, 200).run(1, gas, gas);
    CHECK(rig.count(EventKind::Contact) == 1);
    CHECK(rig.state.outcome == Outcome::SecondWins);
}

TEST_CASE("cars on different laps do not meet") {
    Rig rig(Mode::Versus, "", R"("length": 300)");
    rig.put(0, 350, 0, 200).put(1, 100, 0, 0).run(200, gas);
    CHECK(real(rig.car().distance) > 450);
    CHECK(rig.events.empty());
}

TEST_CASE("a touch that takes the last HP decides the race") {
    for (const auto& [second, outcome] : {std::pair{1, Outcome::Draw}, {2, Outcome::SecondWins}}) {
        Rig rig(Mode::Versus);
        rig.car(0).hp = 1;
        rig.car(1).hp = second;
        CHECK(afterShunt(rig).state.outcome == outcome);
    }
}

} // namespace pothole::race
