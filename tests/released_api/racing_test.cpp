#include "outsider.hpp"
#include "pothole/race/bot.hpp"
#include "pothole/race/driving.hpp"
#include "pothole/race/generator.hpp"
#include "pothole/race/report.hpp"
#include "pothole/race/scoring.hpp"
#include "pothole/race/sight.hpp"
#include "pothole/race/tour.hpp"
#include "pothole/trials/pilots.hpp"
#include "pothole/trials/trials.hpp"
#include "pothole/trials/way_search.hpp"

namespace outsider {
namespace {

/// A race that never saw startRace.
RaceState handMade(Mode mode, int laps) {
    const Lap lap(
        {{300, Environment::Snow, Terrain::Dirt, Weather::Rain, 0.1_fx, std::nullopt}, {.length = 200}},
        {{ItemKind::Oil, 90, 1},
         {ItemKind::BigPothole, 150, -1},
         {ItemKind::Traffic, 400, 0.5_fx, 60, VehicleKind::Van, -0.5_fx}});
    RaceState state{mode, 2, 5, "own", laps, 0, Outcome::Unfinished, Road(lap)};
    state.cars.push_back({.model = {"own", 210, 80, 1}, .side = {.lane = -1}, .hp = 3});
    if (mode != Mode::Obstacle)
        state.cars.push_back({.model = shippedRules().models[1], .side = {.lane = 1}});
    if (mode == Mode::Versus) state.cars[1].hp = 2;
    state.drivers.assign(state.cars.size(), Bot{.rank = BotRank::Club, .random = Random::seeded(3)});
    return state;
}

} // namespace

TEST_CASE("a race from a setup") {
    RaceSetup setup{Mode::Versus, 4, 77, 1};
    setup.models = {1, 2};
    setup.drivers = {Bot{.rank = BotRank::Ace}, parseDriver("rookie")};
    RaceState state = startRace(shippedRules(), setup);
    const RaceState atTheStart = state;
    const Events events = runTo(state, maxTicks);
    CHECK(resultLine(state) == R"({"outcome":"p1_wins","ticks":3808,"hash":"429f842c1879e6f3","cars":[)"
                               R"({"model":"marlin","distance_m":2000.122,"lane":0.157,"speed_kmh":214.95,)"
                               R"("hp":5,"laps":1,"turbos":0,"score":10614},)"
                               R"({"model":"gecko","distance_m":1577.902,"lane":0.165,"speed_kmh":156.56,)"
                               R"("hp":5,"laps":0,"turbos":0,"score":3001}]})"
                               "\n");
    CHECK(std::ranges::count(events, EventKind::Booster, &Event::kind) == 13);
    CHECK(state.hasFinished(state.cars[0]));
    CHECK(state.rivalOf(0) == &state.cars[1]);
    CHECK(state.cars[0].tally.bestLapTicks == state.tick);
    CHECK(setupOf(state, shippedRules()).models == std::array<std::size_t, 2>{1, 2});
    CHECK(startRace(shippedRules(), setupOf(state, shippedRules())) == atTheStart);
}

TEST_CASE("a race built by hand runs by its mode") {
    const auto ending = [](Mode mode, int laps) {
        RaceState state = handMade(mode, laps);
        runTo(state, 4000);
        return fmt::format("{} {} {}", nameOf(state.outcome), state.tick, stateHash(state));
    };
    CHECK(ending(Mode::Obstacle, 0) == "unfinished 4000 0940388c48f9259b");
    CHECK(ending(Mode::Bot, 2) == "p1_wins 1943 74d92868b409a49d");
    CHECK(ending(Mode::Versus, 1) == "p1_wins 1115 12770b536d519238");
}

TEST_CASE("a race that is changed while it runs") {
    RaceState state = startRace(shippedRules(), {.mode = Mode::Bot, .level = 2, .drivers = {Bot{}, Bot{}}});
    runTo(state, 300);
    state.laps = 1;
    state.cars[1].distance += 150;
    state.cars[0].turbos = 2;
    seatDriver(state, 0, KeyScript{{{0, {.accelerate = true}}, {400, {.accelerate = true, .turbo = true}}}});
    const Events events = runTo(state, 401);
    CHECK(traceLine(state, events) ==
          R"({"tick":401,"cars":[)"
          R"({"model":"comet","distance_m":129.661,"lane":-0.721,"speed_kmh":223.16,)"
          R"("hp":5,"laps":0,"turbos":1,"score":49},)"
          R"({"model":"marlin","distance_m":238.633,"lane":0.633,"speed_kmh":143.42,)"
          R"("hp":null,"laps":0,"turbos":0,"score":4}],)"
          R"("events":[{"car":0,"kind":"turbo"}]})"
          "\n");
    runTo(state, maxTicks);
    CHECK(stateHash(state) == "7ba5e99998318a6a");
}

TEST_CASE("roads, tracks and the Tour") {
    const Rules& rules = shippedRules();
    const std::string json = trackJson(generateTrack(rules, Mode::Bot, 5, 42, 2));
    CHECK(hashBytes(json) == 2060807328949903852U);
    std::vector<std::string> warnings;
    RaceSetup setup;
    useTrack(setup, parseTrack(json, "memory", warnings));
    CHECK(startRace(rules, setup).road.lap(0) == generateRaceLap(rules, 5, 42));
    CHECK(generateEndlessLap(rules, 1, 9, 2, 1500).items().size() == 31U);
    CHECK(trackJson(Track{"own", 2, 3, 4, {{500}}, {{ItemKind::Ice, 50, 1}}}).size() == 258U);

    const auto tour = loadTour(test::assetFolder(), rules);
    CHECK(stateHash(startRace(rules, stageSetup(rules, tour, 3, *rules.findModel("gecko")))) ==
          "82affdf552a27695");
    CHECK(tour[0].medalFor(1) == Medal::Gold);
}

TEST_CASE("the parts of a tick, called one by one") {
    const Tuning& tuning = shippedRules().tuning;
    RaceState state = handMade(Mode::Bot, 1);
    Car& car = state.cars[0];
    Bot bot;
    for (int tick = 0; tick < 200; ++tick) {
        const Command keys = driveBot(bot, shippedRules().bots[BotRank::Pro], state, tuning, 0);
        drive(car, keys, state.road.surfaceAt(car.distance), tuning);
        scoreDistance(car, Terrain::Dirt, tuning);
    }
    CHECK(car.distance.raw() == 39734388);
    CHECK(scoreFeat(car, 100, tuning) == 100);
    CHECK(car.score.total() == 102);
    CHECK(lookAround(state, tuning, 0).size() == 2U);
    CHECK(steeringFor(car, 1.5_fx, state.road, tuning) == 1);
    const Fixed grip = gripOf(car, Weather::Rain, tuning);
    CHECK(handlingAt(100, grip, 0, tuning.steering).sideSpeed.raw() == 2870000);
    CHECK(tuning.items[ItemKind::BigPothole].speedKept.raw() == 800'000);
    CHECK(terrainTopSpeed(car, Terrain::Sand, tuning).whole() == 147);
}

TEST_CASE("the trials' pilots and way search") {
    const trials::Subject subject = trials::loadSubject(test::assetFolder(), trials::Scale::Quick);
    RaceState state = startRace(subject.rules, {.mode = Mode::Versus, .level = 6, .seed = 8});
    const trials::Pilot human = trials::humanPilot(subject.rules, 1);
    const trials::Pilot clumsy = trials::clumsyPilot();
    for (Events events; state.tick < 1000 && !state.isOver();)
        step(state, subject.rules, std::array<Command, 2>{human(state), clumsy(state)}, events);
    CHECK(stateHash(state) == "20a30f7b81ac5341");

    const RaceState start = startRace(subject.rules, {.mode = Mode::Obstacle});
    const std::optional<trials::Way> way = trials::findWay(subject.rules, start, 400);
    REQUIRE(way);
    CHECK(way->size() == 900U);
    CHECK(trials::replay(subject.rules, start, *way, 400).fair);
    CHECK(std::ranges::count(trials::allTrials(), &trials::tryLadder, &trials::Trial::run) == 1);
}

} // namespace outsider
