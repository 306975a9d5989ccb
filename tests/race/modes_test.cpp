#include "rig.hpp"

namespace pothole::race {
namespace {

constexpr auto shortLap = R"("length": 300)";

/// Both cars at top speed, that far from the finish.
Rig nearFinish(Mode mode, Fixed first, Fixed second, const std::string& items = "") {
    return Rig(mode, items, shortLap).put(0, 900 - first, -1, 200).put(1, 900 - second, 1, 200);
}

} // namespace

TEST_CASE("a lone car starts in the middle, and two start at lanes -1 and 1") {
    Rig lone(Mode::Obstacle);
    CHECK(lone.state.cars.size() == 1);
    CHECK(real(lone.car().side.lane) == 0);
    Rig pair(Mode::Versus);
    CHECK(real(pair.car(0).side.lane) == -1);
    CHECK(real(pair.car(1).side.lane) == 1);
}

TEST_CASE("each car answers only its own keys") {
    Rig rig(Mode::Versus);
    rig.run(100, noKeys, gas);
    CHECK(real(rig.car(0).distance) == 0);
    CHECK(real(rig.car(1).distance) > 5);
}

TEST_CASE("the rival always gets a different model, and the one it wants if that is free") {
    for (std::size_t taken = 0; taken < 6; ++taken) {
        for (std::size_t wanted = 0; wanted < 6; ++wanted) {
            const std::size_t given = otherModel(shippedRules(), taken, wanted);
            CHECK(given != taken);
            CHECK(given < 6);
            CHECK((given == wanted) == (wanted != taken));
        }
    }
}

TEST_CASE("an obstacle run has no finish and no time limit, and ends at 0 HP") {
    Rig clear = flying("", shortLap);
    clear.run(100'000, gas);
    CHECK(clear.state.outcome == Outcome::Unfinished);
    CHECK(clear.car().laps == 185);

    Rig blocked = flying(item("traffic", 200), shortLap);
    for (int hp = 5; hp > 0; --hp) {
        CHECK_FALSE(blocked.state.isOver());
        blocked.runUntil(EventKind::Traffic, gas);
    }
    CHECK(blocked.state.outcome == Outcome::Wrecked);
    CHECK(blocked.car().hp == 0);
}

TEST_CASE("a race is three laps, and the first to finish wins") {
    for (const Mode mode : {Mode::Bot, Mode::Versus}) {
        for (const std::size_t winner : {0U, 1U}) {
            Rig rig(mode, "", shortLap);
            rig.put(winner, 1, rig.car(winner).side.lane, 0).runUntil(EventKind::Finish, gas, gas);
            CHECK(rig.state.outcome == (winner == 0 ? Outcome::FirstWins : Outcome::SecondWins));
            CHECK(real(rig.car(winner).distance) == within(0.6, 900));
            CHECK(rig.count(EventKind::Lap, winner) == 3);
            CHECK(rig.count(EventKind::Finish, 1 - winner) == 0);
        }
    }
}

TEST_CASE("finishing in the same tick is a draw, whoever is further over the line") {
    for (const Mode mode : {Mode::Bot, Mode::Versus}) {
        Rig rig = nearFinish(mode, 0.1_fx, 0.5_fx);
        rig.run(1, gas, gas);
        CHECK(rig.state.outcome == Outcome::Draw);
    }
}

TEST_CASE("a player who reaches 0 HP loses, even when ahead") {
    for (const auto& [mode, seat] : {std::pair{Mode::Bot, 0U}, {Mode::Versus, 0U}, {Mode::Versus, 1U}}) {
        Rig rig(mode, item("snow_pile", 200));
        rig.put(seat, 150, 0, 200).car(seat).hp = 1;
        rig.runUntil(EventKind::SnowPile, gas, gas);
        CHECK(rig.state.outcome == (seat == 0 ? Outcome::SecondWins : Outcome::FirstWins));
    }
}

TEST_CASE("two players who reach 0 HP in the same tick draw") {
    Rig rig(Mode::Versus, item("snow_pile", 50, -1) + "," + item("snow_pile", 50, 1));
    rig.car(0).hp = rig.car(1).hp = 1;
    rig.runUntil(EventKind::SnowPile, gas, gas);
    CHECK(rig.state.outcome == Outcome::Draw);
}

TEST_CASE("a car that finishes in the tick in which it loses its last HP has finished") {
    Rig rig = nearFinish(Mode::Bot, 0.1_fx, 50, item("snow_pile", 300, -1));
    rig.car().hp = 1;
    rig.run(1, gas, gas);
    CHECK(rig.car().hp == 0);
    CHECK(rig.state.outcome == Outcome::FirstWins);
}

TEST_CASE("the bot has no HP, and hazards slow it as they slow a player") {
    std::string items = item("big_pothole", 100, -1) + "," + item("big_pothole", 100, 1);
    for (const double lane : {-1, 1}) items += "," + item("snow_pile", 200, lane);
    Rig rig(Mode::Bot, items, shortLap);
    rig.runUntil(EventKind::Finish, gas, gas);
    CHECK_FALSE(rig.car(1).hp.has_value());
    CHECK(rig.count(EventKind::SnowPile, 1) == 3);
    CHECK(rig.count(EventKind::HpLost, 1) == 0);
    CHECK(real(rig.car(1).distance) == real(rig.car(0).distance));
}

TEST_CASE("races leave traffic out") {
    for (const Mode mode : {Mode::Bot, Mode::Versus}) {
        Rig rig(mode, item("traffic", 100, -1));
        rig.run(600, gas);
        CHECK(real(rig.car().distance) > 120);
        CHECK(rig.events.empty());
        CHECK(rig.state.traffic.empty());
    }
}

TEST_CASE("a race that is over stays as it is") {
    Rig rig = nearFinish(Mode::Versus, 1, 50);
    rig.runUntil(EventKind::Finish, gas, gas);
    const RaceState over = rig.state;
    rig.run(10, gas, gas);
    CHECK(rig.state == over);
}

TEST_CASE("the tally keeps the best lap and the top speed") {
    Rig rig = flying("", R"("length": 500)");
    rig.runUntil(EventKind::Lap, gas);
    rig.run(100, brake);
    rig.runUntil(EventKind::Lap, gas);
    CHECK(rig.car().tally.bestLapTicks.value() == within(1.5, 900));
    CHECK(rig.car().tally.lastLapTicks > 1000);
    CHECK(real(rig.car().tally.topSpeed) == 200);
}

TEST_CASE("an obstacle run's lap is 2 km of fresh road, a level harder than the last") {
    RaceState state = startRace(shippedRules(), {.mode = Mode::Obstacle, .level = 11});
    const Lap first = state.road.lap(0);
    state.cars[0].side.lane = 2.2_fx;
    for (int lap = 1; lap <= 3; ++lap) {
        state.cars[0].distance = lap * 2000;
        race(state, 1);
        CHECK(state.cars[0].laps == lap);
        CHECK(state.levelAt(state.cars[0].distance) == 11 + lap);
        CHECK(real(state.road.lap(lap).length()) == 2000);
        CHECK(state.road.lap(lap) != first);
        CHECK(state.road.lap(lap + 1) != state.road.lap(lap));
    }
}

TEST_CASE("a race starts afresh from its own setup") {
    const RaceSetup generated{.level = 4, .seed = 9, .models = {3, 1}, .drivers = {Bot{}, Bot{}}};
    const RaceSetup onTrack{.mode = Mode::Obstacle,
                            .track = trackFrom(R"({"name": "Ring", "sections": [{"length": 90}]})"),
                            .drivers = {KeyScript::parse("0:up")}};
    for (const RaceSetup& setup : {generated, onTrack}) {
        RaceState state = startRace(shippedRules(), setup);
        race(state, 800);
        CHECK(startRace(shippedRules(), setupOf(state, shippedRules())) == startRace(shippedRules(), setup));
    }
}

} // namespace pothole::race
