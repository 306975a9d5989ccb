#include "rig.hpp"

namespace pothole::race {
namespace {

Rig drivenBy(BotRank rank, Rig rig, std::size_t seat = 0) {
    seatDriver(rig.state, seat, Bot{.rank = rank});
    return rig;
}

} // namespace

TEST_CASE("a bot steers round hazards and takes boosters") {
    Rig rig = drivenBy(BotRank::Ace, flying(item("big_pothole", 150) + "," + item("booster", 300, -1.2) +
                                            "," + item("snow_pile", 450, -1.2) + "," + item("traffic", 600)));
    rig.events = race(rig.state, 1300);
    CHECK(real(rig.car().distance) > 700);
    CHECK(rig.count(EventKind::Booster) == 1);
    CHECK(rig.count(EventKind::BigPothole) == 0);
    CHECK(rig.car().hp == 5);
}

TEST_CASE("every bot uses its turbo") {
    for (const BotRank rank : base::valuesOf<BotRank>) {
        Rig rig = drivenBy(rank, flying());
        rig.car().turbos = 1;
        rig.events = race(rig.state, 3000);
        CHECK(rig.count(EventKind::Turbo) == 1);
    }
}

TEST_CASE("a bot only presses keys: the same keys drive a person's car the same way") {
    RaceState withBots =
        startRace(shippedRules(), {.level = 9, .drivers = {Bot{}, Bot{.rank = BotRank::Rookie}}});
    RaceState withPeople = startRace(shippedRules(), {.level = 9});
    Events events;
    while (!withBots.isOver()) {
        const Commands keys = askDrivers(withBots, shippedRules());
        step(withBots, shippedRules(), keys, events);
        step(withPeople, shippedRules(), askDrivers(withPeople, shippedRules(), keys), events);
    }
    CHECK(withPeople.cars == withBots.cars);
}

TEST_CASE("a bot drives the same however far ahead or behind it is") {
    const auto carAfterALap = [](Fixed rivalAt) {
        Rig rig(Mode::Bot, item("oil", 1300, 1) + "," + item("booster", 1500),
                R"("length": 5000, "bend": 0.4)");
        rig = drivenBy(BotRank::Club, rig.put(0, rivalAt, 0, 0).put(1, 1000, 1, 0), 1);
        race(rig.state, 2000);
        return rig.car(1);
    };
    CHECK(carAfterALap(0) == carAfterALap(4000));
}

TEST_CASE("a bot knows nothing of the road that a player cannot see") {
    const auto carAt = [](const std::string& items, const std::string& sections, Fixed distance) {
        Rig rig = drivenBy(BotRank::Ace, flying(items, sections));
        while (rig.car().distance < distance) race(rig.state, 1);
        return rig.car();
    };
    const std::string straight = R"("length": 5000)";
    const std::string bendAhead = R"("length": 400}, {"length": 4600, "bend": 1, "weather": "snowfall")";
    const SightTuning& sight = shippedRules().tuning.sight;
    const Fixed unseen = 399 - sight.ahead;
    const Fixed unflagged = 399 - sight.flagged;
    CHECK(carAt(item("oil", 400), bendAhead, unseen) == carAt("", straight, unseen));
    CHECK(carAt(item("snow_pile", 400), straight, unflagged) == carAt("", straight, unflagged));
    CHECK(carAt(item("oil", 400), straight, 390) != carAt("", straight, 390));
}

TEST_CASE("every bot passes a slow rival without touching it") {
    for (const BotRank rank : base::valuesOf<BotRank>) {
        Rig rig = drivenBy(rank, Rig(Mode::Bot).put(0, 200, 0, 0).put(1, 0, 0, 200), 1);
        rig.events = race(rig.state, 800);
        CHECK(real(rig.car(1).distance) > 250);
        CHECK(rig.count(EventKind::Contact) == 0);
    }
}

TEST_CASE("no bot waits for ever at a wall across the road") {
    std::string wall = item("snow_pile", 200, -2.4);
    for (int i = 1; i <= 12; ++i) wall += "," + item("snow_pile", 200, i * 0.4 - 2.4);
    for (const BotRank rank : base::valuesOf<BotRank>) {
        Rig rig = drivenBy(rank, flying(wall));
        race(rig.state, 2000);
        CHECK(real(rig.car().distance) > 400);
    }
}

} // namespace pothole::race
