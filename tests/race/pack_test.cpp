#include "pothole/race/pack.hpp"
#include "pothole/race/standings.hpp"
#include "stadium.hpp"

#include <set>

namespace pothole::race {
namespace {

/// Two cars that bump, on a straight road.
Rig bumpingPair() {
    Rig rig(Mode::Versus);
    rig.state.customFormat = presets[Mode::Pack].format;
    return rig;
}

std::size_t modelOf(std::string_view name) {
    return *shippedRules().findModel(name);
}

} // namespace

TEST_CASE("the grid has no model twice, the players start last, and the better rivals behind the worse") {
    std::set<std::string> everSeen;
    for (Seed seed = 1; seed <= 20; ++seed) {
        const auto entrants = fillGrid(shippedRules(), {{.model = 3, .player = 0}, {.model = 7, .player = 1}},
                                       8, BotRank::Club, seed);
        const RaceState state =
            startRace(shippedRules(), {.mode = Mode::Pack, .entrants = entrants, .circuit = CircuitChoice{}});
        std::set<std::string> models;
        for (const Car& car : state.cars) {
            models.insert(car.model.name);
            CHECK(car.hp == 5);
            if (const Rival* rival = rivalIn(car, shippedRules())) everSeen.insert(rival->name);
        }
        CHECK(models.size() == 8);
        CHECK(placeOf(state, state.seatOf(0)) == 8);
        CHECK(placeOf(state, state.seatOf(1)) == 7);
        CHECK((std::get<Bot>(state.drivers[2]).form > std::get<Bot>(state.drivers[7]).form));
        CHECK(classOf(state) == BotRank::Club);
        CHECK(startRace(shippedRules(), setupOf(state, shippedRules())) == state);
    }
    CHECK(everSeen.size() == 10);
}

TEST_CASE(
    "a nudge from behind costs no HP and moves nobody in place; a hard hit costs the car that caused it") {
    for (const auto& [speed, hp] : {std::pair{130, 5}, {200, 4}}) {
        Rig rig = bumpingPair();
        rig.put(0, 100, 0, speed).put(1, 110, 0.1_fx, 100).runUntil(EventKind::Bump, noKeys);
        CHECK(rig.car(0).hp == hp);
        CHECK(rig.car(1).hp == 5);
        CHECK(real(rig.car(1).distance - rig.car(0).distance) == within(0.05, 8.4));
        CHECK(real(rig.car(0).speed) < real(rig.car(1).speed));
        CHECK(real(rig.car(0).speed + rig.car(1).speed) < speed + 100);
        CHECK(rig.count(EventKind::Bump, 1) == 1);
    }
}

TEST_CASE("braking in a follower's face is the hard hit of the car in front") {
    Rig rig = bumpingPair();
    rig.put(0, 100, 0, 200).put(1, 120, 0, 200).runUntil(EventKind::Bump, gas, brake);
    CHECK(rig.car(0).hp == 5);
    CHECK(rig.car(1).hp == 4);
}

TEST_CASE("a shove goes by weight, never puts a car on the verge, and cannot move the minibus") {
    const auto shovedTo = [](std::string_view victim, int ticks) {
        Rig rig = bumpingPair();
        rig.car(1).model.weight = shippedRules().models[modelOf(victim)].weight;
        rig.put(0, 100, -0.5_fx, 150).put(1, 100, 0, 150);
        for (int tick = 0; tick < ticks; ++tick) {
            rig.run(1, {.right = true});
            rig.car(0).speed = rig.car(1).speed = 150;
            REQUIRE(real(rig.car(1).side.lane - rig.car(0).side.lane) >= 0.46);
        }
        return real(rig.car(1).side.lane);
    };
    CHECK(shovedTo("cricket", 50) > shovedTo("comet", 50));
    CHECK(shovedTo("comet", 50) > 0.1);
    CHECK(shovedTo("elephant", 50) < 0.01);
    CHECK(shovedTo("cricket", 400) <= 1.85);
}

TEST_CASE("on a circuit, cars a lap apart meet in the pack and not in a duel") {
    for (const Mode mode : {Mode::Pack, Mode::Versus}) {
        Rig rig(Mode::Versus);
        rig.state = startRace(
            shippedRules(),
            {.mode = Mode::Versus, .track = trackFrom(stadiumJson(50)), .format = presets[mode].format});
        rig.put(0, rig.state.road.lapLength() + 100, 0, 150).put(1, 115, 0, 100).run(150, gas);
        CHECK((rig.count(EventKind::Bump) > 0) == (mode == Mode::Pack));
        CHECK(rig.count(EventKind::Contact) == 0);
    }
}

TEST_CASE("a lone player may always finish; with several, the race closes 45 s after its winner") {
    for (const std::size_t players : {1U, 2U}) {
        std::vector<Entrant> waiting(players);
        for (std::size_t player = 0; player < players; ++player)
            waiting[player] = {.model = player, .player = player};
        RaceState state =
            startRace(shippedRules(), {.mode = Mode::Pack,
                                       .laps = 1,
                                       .entrants = fillGrid(shippedRules(), waiting, 4, BotRank::Pro, 1),
                                       .circuit = CircuitChoice{}});
        race(state, 12'000);
        CHECK(state.isOver() == (players == 2));
        if (state.isOver()) CHECK(state.tick == *state.finishTick(state.cars[*winnerOf(state)]) + 4500);
        CHECK(standings(state).back() == 0);
    }
}

TEST_CASE(
    "with every help on, a player who presses nothing gets round every circuit, and hardly leaves the road") {
    for (int number = 1; number <= shippedRules().circuitCount(); ++number) {
        RaceState state = startRace(shippedRules(), {.mode = Mode::Trial,
                                                     .laps = 1,
                                                     .entrants = {{.player = 0, .help = {true, true, true}}},
                                                     .circuit = CircuitChoice{number}});
        int ticksOffRoad = 0;
        while (!state.isOver() && state.tick < 7000) {
            race(state, 1);
            ticksOffRoad +=
                isOffRoad(state.cars[0], state.road.surfaceAt(state.cars[0].distance), shippedRules().tuning)
                    ? 1
                    : 0;
        }
        INFO("circuit ", number);
        CHECK(state.isOver());
        CHECK(ticksOffRoad < 150);
    }
}

TEST_CASE("each trait is true") {
    const Tuning& tuning = shippedRules().tuning;
    const auto with = [](Trait trait) { return CarModel{"", 200, 77, 1, trait}; };
    const auto grip = [&](Trait trait, Terrain terrain, Weather weather) {
        return real(cornerGrip(with(trait), terrain, weather, tuning));
    };
    CHECK(grip(Trait::TightTurns, Terrain::Asphalt, Weather::Clear) >
          1.1 * grip(Trait::None, Terrain::Asphalt, Weather::Clear));
    CHECK(grip(Trait::Amphibious, Terrain::Asphalt, Weather::Rain) >
          1.1 * grip(Trait::None, Terrain::Asphalt, Weather::Rain));
    CHECK(real(terrainTopSpeed({.model = with(Trait::LooseGround)}, Terrain::Sand, tuning)) > 150);

    Stadium tractor(50, 120, 1.64, "", item("pothole", 500, 1.6));
    tractor.car().model = with(Trait::Sturdy);
    tractor.tapBrake();
    tractor.runUntil(EventKind::Pothole, gasRight);
    CHECK(tractor.car().isDrifting());

    const auto surgeOf = [&](Trait trait) {
        Stadium stadium(50, 130);
        stadium.car().model = with(trait);
        stadium.tapBrake();
        stadium.runUntil(EventKind::DriftBoost, gasRight);
        return stadium.car().surgeTicks;
    };
    CHECK(surgeOf(Trait::LongSurge) > 2 * surgeOf(Trait::None));
}

TEST_CASE("a rival whose car is taken moves on within the first six models, as in release 1.0") {
    CHECK(otherModel(shippedRules(), 5, 5) == 0);
    CHECK(otherModel(shippedRules(), 11, 11) == 0);
    CHECK(otherModel(shippedRules(), 6, 6) == 7);
}

} // namespace pothole::race
