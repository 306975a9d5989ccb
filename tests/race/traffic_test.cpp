#include "pothole/race/sight.hpp"
#include "rig.hpp"

#include <set>

namespace pothole::race {
namespace {

bool overlap(const Vehicle& a, const Vehicle& b) {
    const auto& extents = shippedRules().tuning.traffic.extents;
    return abs(a.distance - b.distance) < extents[a.kind].length + extents[b.kind].length &&
           abs(a.lane - b.lane) < extents[a.kind].width + extents[b.kind].width;
}

int overlapsIn(const std::vector<Vehicle>& traffic) {
    int count = 0;
    for (std::size_t i = 0; i < traffic.size(); ++i) {
        for (std::size_t k = 0; k < i; ++k) count += overlap(traffic[i], traffic[k]) ? 1 : 0;
    }
    return count;
}

/// Ticks from the first sighting of something that costs HP to the event.
int warningTicks(Rig& rig, EventKind kind, Command first, Command second = noKeys) {
    const auto warned = [&] {
        return std::ranges::any_of(lookAround(rig.state, shippedRules().tuning, 0), &Sighting::costsHp);
    };
    while (!warned() && rig.state.tick < 1000) rig.run(1, first, second);
    const int since = rig.state.tick;
    rig.runUntil(kind, first, second);
    return rig.state.tick - since;
}

void giveEndlessTurbo(Car& car) {
    car.model = std::ranges::max(shippedRules().models, {}, &CarModel::topSpeed);
    car.speed = car.model.topSpeed * 1.4_fx;
    car.turboTicks = 5000;
}

} // namespace

TEST_CASE("a vehicle that is hit disappears") {
    Rig rig = flying(item("traffic", 100) + "," + item("traffic", 100, 1.5));
    rig.runUntil(EventKind::Traffic, gas);
    REQUIRE(rig.state.traffic.size() == 1);
    CHECK(real(rig.state.traffic[0].lane) == 1.5);
}

TEST_CASE("traffic waits at its place, sets off out of sight and keeps its speed") {
    Rig rig = flying(item("traffic", 700, 1.5, R"("speed_kmh": 72)"));
    while (rig.state.traffic.empty() && rig.state.tick < 2000) rig.run(1, gas);
    const double start = real(rig.state.traffic.at(0).distance);
    CHECK(start == within(0.3, 700));
    CHECK(start - real(rig.car().distance) > real(shippedRules().tuning.sight.ahead) + 20);
    rig.run(100, gas);
    CHECK(real(rig.state.traffic.at(0).distance) - start == within(0.001, 20));
}

TEST_CASE("a vehicle signals for 1 s before it changes lane") {
    Rig rig = flying(item("traffic", 90, 0.5, R"("speed_kmh": 190, "to_lane": 1.5)"));
    int signalled = 0;
    for (; real(rig.state.traffic.at(0).lane) == 0.5 && rig.state.tick < 1000; rig.run(1, gas)) {
        if (rig.state.traffic[0].indicator() == 1) ++signalled;
    }
    CHECK(signalled == within(1.5, 101));
    rig.run(200, gas);
    CHECK(real(rig.state.traffic.at(0).lane) == 1.5);
    CHECK(rig.state.traffic[0].indicator() == 0);
}

TEST_CASE("a vehicle does not change lane into the player or into other traffic") {
    const std::string changer = item("traffic", 0, 1, R"("speed_kmh": 200, "to_lane": 0)");
    Rig besidePlayer = flying(changer);
    Rig besideBus = flying(changer + "," + item("traffic", 0, 0, R"("speed_kmh": 200, "vehicle": "bus")"));
    besideBus.put(0, 0, -1.5_fx, 200);
    for (Rig* rig : {&besidePlayer, &besideBus}) {
        rig->run(500, gas);
        CHECK(real(rig->state.traffic.at(0).lane) == 1);
        CHECK(rig->car().hp == 5);
    }
}

TEST_CASE("a fast vehicle queues behind a slow one") {
    Rig rig(Mode::Obstacle, item("traffic", 20, 1.5, R"("speed_kmh": 150)") + "," +
                                item("traffic", 60, 1.4, R"("speed_kmh": 30, "vehicle": "lorry")"));
    rig.run(800, noKeys);
    REQUIRE(rig.state.traffic.size() == 2);
    CHECK(real(rig.state.traffic[1].distance - rig.state.traffic[0].distance) == within(5, 18));
    CHECK(real(rig.state.traffic[0].speed) == within(1, 30));
}

TEST_CASE("traffic never runs into the player from behind, even one who cuts in and stops") {
    for (const Fixed gap : {8.5_fx, 10_fx, 30_fx}) {
        Rig rig(Mode::Obstacle, item("traffic", 20, 0, R"("speed_kmh": 120)"));
        rig.put(0, 20 + gap, 0, 125).run(600, brake);
        CHECK(rig.car().hp == 5);
        CHECK(real(rig.state.traffic.at(0).speed) < 0.1);
    }
}

TEST_CASE("a vehicle does not stop dead for a faster car that cuts in") {
    Rig rig(Mode::Obstacle, item("traffic", 20, 0, R"("speed_kmh": 70)"));
    rig.put(0, 29, 0, 200).run(5, gas);
    CHECK(real(rig.state.traffic.at(0).speed) == 70);
}

TEST_CASE("a vehicle that a blinking car has entered stays harmless until they part") {
    Rig rig = flying(item("traffic", 0, 0, R"("speed_kmh": 200, "vehicle": "bus")"));
    rig.car().blinkTicks = 50;
    rig.run(1000, gas);
    CHECK(rig.car().hp == 5);
}

TEST_CASE("generated traffic is of four kinds, enters off screen and never drives through itself") {
    std::set<VehicleKind> kinds;
    for (const int pace : {95, 200}) {
        RaceState state = startRace(shippedRules(), {.mode = Mode::Obstacle, .level = 12, .seed = pace});
        Car& car = state.cars[0];
        std::set<ItemId> known;
        int overlaps = 0;
        while (car.distance < 5000) {
            car.side = {.lane = 2.25_fx};
            car.speed = pace;
            race(state, 1);
            overlaps += overlapsIn(state.traffic);
            for (const Vehicle& vehicle : state.traffic) {
                if (!known.insert(vehicle.id).second) continue;
                kinds.insert(vehicle.kind);
                CHECK(real(vehicle.distance - car.distance) > real(shippedRules().tuning.sight.ahead) + 20);
            }
        }
        CHECK(overlaps == 0);
    }
    CHECK(kinds.size() == 4);
}

TEST_CASE("at top speed every model sees at least 1 s of road") {
    for (const CarModel& model : shippedRules().models) {
        Rig rig = flying(item("pothole", 200));
        rig.car().model = model;
        rig.car().speed = model.topSpeed;
        while (lookAround(rig.state, shippedRules().tuning, 0).empty() && rig.state.tick < 1000)
            rig.run(1, gas);
        rig.run(100, gas);
        CHECK(rig.count(EventKind::Pothole) == 0);
        rig.runUntil(EventKind::Pothole, gas);
    }
}

TEST_CASE("whatever costs HP is flagged 1.2 s ahead, in the fastest car under turbo in fog") {
    const std::string fog = R"("length": 5000, "weather": "fog")";
    for (const auto& [danger, kind] :
         {std::pair{item("snow_pile", 300), EventKind::SnowPile},
          {item("traffic", 300, 0, R"("vehicle": "lorry")"), EventKind::Traffic}}) {
        Rig rig = flying(danger, fog);
        giveEndlessTurbo(rig.car());
        CHECK(warningTicks(rig, kind, gas) >= 120);
    }
    Rig fromBehind(Mode::Versus, "", fog);
    giveEndlessTurbo(fromBehind.put(0, 300, 0, 0).put(1, 0, 0, 0).car(1));
    CHECK(warningTicks(fromBehind, EventKind::Contact, noKeys, gas) >= 120);
}

} // namespace pothole::race
