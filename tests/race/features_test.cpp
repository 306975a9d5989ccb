#include "pothole/race/items.hpp"
#include "pothole/race/sight.hpp"
#include "pothole/race/state_fields.hpp"
#include "stadium.hpp"

namespace pothole::race {
namespace {

/// A flying car on an open road whose middle 200 m have these keys.
Rig withStretch(const std::string& keys) {
    return flying("", R"("length": 200}, {"length": 200, )" + keys + R"(}, {"length": 600)");
}

void checkRunsOnExactlyAfterLoading(RaceState state) {
    auto loaded =
        base::readFields<RaceState>(base::JsonValue::parse(base::FieldWriter::write(state, 0), "save"));
    CHECK(loaded == state);
    CHECK(race(loaded, 1000) == race(state, 1000));
    CHECK(loaded == state);
}

} // namespace

TEST_CASE("the verge and the barrier move with the road's width, which tapers") {
    Rig wide = withStretch(R"("lanes": 6)");
    wide.put(0, 260, 2.5_fx, 200).run(50, gas);
    CHECK(real(wide.car().speed) == 200);

    Rig alley = withStretch(R"("lanes": 2)");
    alley.put(0, 100, 1.7_fx, 200);
    while (alley.car().distance < 250) {
        const double before = real(alley.car().side.lane);
        alley.run(1, gas);
        REQUIRE(real(alley.car().side.lane) == within(0.03, before));
    }
    CHECK(real(alley.car().side.lane) <= 1.28);
    CHECK(real(alley.state.road.surfaceAt(186).edge) == 1.5);
}

TEST_CASE("an island turns a car aside from dead centre, and its rough side is slower") {
    const std::string island = R"("island": {"width": 1, "rough_side": "right", "rough_terrain": "sand"})";
    Rig headOn = withStretch(island);
    while (headOn.car().distance < 300) headOn.run(1, gas);
    CHECK(std::abs(real(headOn.car().side.lane)) >= 0.73);
    CHECK(headOn.count(EventKind::Barrier) > 0);
    for (const auto& [lane, speed] : {std::pair{-1.2_fx, 200}, {1.2_fx, 140}}) {
        Rig rig = withStretch(island);
        rig.put(0, 190, lane, 200).run(250, gas);
        CHECK(real(rig.car().speed) == speed);
    }
}

TEST_CASE("water splashes once and drags, but only where it lies, and not an amphibian") {
    const std::string flood = R"("water": {"lane": -1, "width": 2})";
    Rig wet = withStretch(flood);
    wet.put(0, 190, -1, 200).run(150, gas);
    CHECK(real(wet.car().speed) == 140);
    CHECK(wet.count(EventKind::Splash) == 1);

    Rig dry = withStretch(flood);
    dry.put(0, 190, 1, 200).run(150, gas);
    CHECK(real(dry.car().speed) == 200);

    Rig otter = withStretch(flood);
    otter.put(0, 190, -1, 200).car().model.trait = Trait::Amphibious;
    otter.run(150, gas);
    CHECK(real(otter.car().speed) == 200);
}

TEST_CASE("a jump clears what lies on the road, and no key acts in the air") {
    Rig rig = flying(item("ramp", 100) + "," + item("snow_pile", 120) + "," + item("pothole", 170));
    rig.runUntil(EventKind::Jump, gas);
    rig.runUntil(EventKind::Landing, {.brake = true, .left = true});
    CHECK(real(rig.car().side.lane) == 0);
    CHECK(real(rig.car().speed) == 200);
    CHECK(rig.car().hp == 5);
    rig.runUntil(EventKind::Pothole, gas);
}

TEST_CASE("a crossing keeps its rhythm, and is flagged from far off if it costs HP") {
    const Rig rig = flying(item("train", 115, 0, R"("period": 12, "phase": 3, "from": "right")"));
    const Item& train = rig.state.road.lap(0).items().front();
    const Tuning& tuning = shippedRules().tuning;
    CHECK(real(laneAfter(train, 200, tuning)) == 5);
    CHECK(real(laneAfter(train, 300, tuning)) == 0);
    CHECK(real(laneAfter(train, 1600, tuning)) == -5);
    CHECK(lookAround(rig.state, tuning, 0).at(0).costsHp);
}

TEST_CASE("ducks scatter; a buffalo and a train stand firm, cost one HP, and let the car go on") {
    for (const auto& [kind, hp] :
         {std::pair{EventKind::Ducks, 5}, {EventKind::Buffalo, 4}, {EventKind::Train, 4}}) {
        Rig rig = flying(item(base::nameOf(kind), 115, 0, R"("phase": 2)"));
        rig.runUntil(kind, gas);
        rig.run(30, gas);
        CHECK((rig.car().distance < 115) == (hp == 4));
        rig.run(400, gas);
        CHECK(real(rig.car().distance) > 150);
        CHECK(rig.car().hp == hp);

        Rig wellTimed = flying(item(base::nameOf(kind), 115, 0, R"("phase": 6)"));
        wellTimed.run(400, gas);
        CHECK(wellTimed.count(kind) == 0);
    }
}

TEST_CASE("a circuit's traffic drives in every race but the time trial, and keeps to the road") {
    for (const Mode mode : base::valuesOf<Mode>) {
        RaceState state =
            startRace(shippedRules(), {.mode = mode, .drivers = {Bot{}, Bot{}}, .circuit = CircuitChoice{9}});
        while (state.traffic.empty() && state.tick < 1500) race(state, 1);
        CHECK(state.traffic.empty() == (mode == Mode::Trial));
    }
    RaceState alleys =
        startRace(shippedRules(), {.mode = Mode::Obstacle, .drivers = {Bot{}}, .circuit = CircuitChoice{8}});
    for (int second = 0; second < 100; ++second) {
        race(alleys, 100);
        for (const Vehicle& vehicle : alleys.traffic)
            REQUIRE((abs(vehicle.lane) < alleys.road.surfaceAt(vehicle.distance).edge));
    }
    CHECK(alleys.levelAt(alleys.cars[0].distance) == 8);
    CHECK(alleys.road.lap(alleys.road.lastKept()).items().size() >
          startRace(shippedRules(), setupOf(alleys, shippedRules())).road.lap(0).items().size());
}

TEST_CASE("a save is exact in mid-drift and in mid-air, in every mode") {
    for (const Mode mode : base::valuesOf<Mode>) {
        for (const auto moment : {&Car::isDrifting, &Car::isAirborne}) {
            RaceState state = startRace(
                shippedRules(),
                {.mode = mode, .drivers = {Bot{.rank = BotRank::Ace}, Bot{}}, .circuit = CircuitChoice{1}});
            while (!(state.cars[0].*moment)() && state.tick < 3000) race(state, 1);
            race(state, 10);
            REQUIRE((state.cars[0].*moment)());
            checkRunsOnExactlyAfterLoading(state);
        }
    }
}

TEST_CASE("after a contact in an alley both cars restart on the road, apart") {
    Rig rig(Mode::Versus, "", R"("length": 1000, "lanes": 2)");
    rig.put(0, 300, -0.2_fx, 100).put(1, 300, 0.2_fx, 100).runUntil(EventKind::Contact, gas, gas);
    CHECK(real(rig.car(0).side.lane) == -0.7);
    CHECK(real(rig.car(1).side.lane) == 0.7);
}

} // namespace pothole::race
