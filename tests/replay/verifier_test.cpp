#include "pothole/race/report.hpp"
#include "pothole/race/step.hpp"
#include "replay/recorder.hpp"
#include "replay/verifier.hpp"
#include "support/files.hpp"
#include "taping.hpp"

#include <doctest/doctest.h>

namespace pothole::replay {
namespace {

using namespace race;

std::string problemOf(const std::string& json, const Rules& rules = installedRules()) {
    try {
        return verify(parseReplay(json, "r.json"), rules).problem;
    } catch (const base::Error& error) {
        return error.what();
    }
}

const Taping& tapedPack() {
    static const Taping taping = Taping(packSetup()).drive(1234);
    return taping;
}

/// A forger changes the recording, and then seals it properly.
template <class Forge>
std::string problemOfForged(Forge forge) {
    Taping taping = tapedPack();
    forge(taping.recording);
    return problemOf(taping.json());
}

/// A cheat changes the race itself, so that all its hashes agree.
template <class Cheat>
std::string problemOfCheat(const RaceSetup& setup, Cheat cheat) {
    RaceState start = startRace(installedRules(), setup);
    cheat(start);
    return problemOf(Taping(installedRules(), start).drive(100).json());
}

} // namespace

TEST_CASE("a replay verifies to the race's own result line, bots' memory and all") {
    const Verdict verdict = verify(tapedPack().replay(), installedRules());
    CHECK(verdict.problem == "");
    CHECK(resultLine(verdict.end.value()) == resultLine(tapedPack().state));
    CHECK_CONTAINS(tapedPack().json(), "\"result\": " + resultLine(tapedPack().state));
    CHECK(problemOf(Taping(packSetup()).json()) == "");
}

TEST_CASE("an edit to the file is caught, and the message says what was changed") {
    const auto problemAfter = [](std::string_view after, std::string_view from, std::string_view to) {
        return problemOf(edited(tapedPack().json(), after, from, to));
    };
    CHECK(problemAfter("", "1234u", "600u 1ul 633u") == "the keys of car 1 have been changed");
    // Without a turbo in hand this key does nothing, and still it is not the recorded one.
    CHECK(problemAfter("", "1234u", "1234ut") == "the keys of car 1 have been changed");
    CHECK_CONTAINS(problemAfter("", "1234u", "1233u"),
                   "the keys last 1233 ticks, but the recorded time is 1234");
    CHECK(problemAfter("\"result\"", "1234", "1200") ==
          "the result claims a time of 1200 ticks, but the keys give 1234");
    CHECK(problemAfter("\"result\"", "\"finish_ticks\":null", "\"finish_ticks\":9") ==
          "the result claims another finishing time for car 1 than the keys give");
    CHECK_CONTAINS(problemAfter("\"result\"", "\"score\":", "\"score\":9"), "claims a score of 9");
    CHECK_CONTAINS(problemAfter("\"result\"", "unfinished", "finished"), "claims the outcome \"finished\"");
    const std::string model = installedRules().models[0].name;
    CHECK_CONTAINS(problemAfter("\"result\"", model, "rocket"), "claims the model \"rocket\" for car 1");
    CHECK(problemAfter("\"start\"", model, installedRules().models[1].name) ==
          "car 1 or its driver has been changed");
    CHECK(problemAfter("\"drivers\"", "\"pro\"", "\"rookie\"") == "car 2 or its driver has been changed");
    CHECK(problemAfter("\"road\"", "\"pothole\"", "\"booster\"") == "the road has been changed");
    CHECK(problemAfter("\"start\"", "\"laps\": 1", "\"laps\": 2") == "the race's set-up has been changed");
    CHECK_CONTAINS(problemAfter("\"rules\"", "\"version\": ", "\"version\": 9"),
                   "recorded under other rules");
}

TEST_CASE("a forger who mends the digests is caught by the rules") {
    CHECK(problemOfForged([](Recording& forged) {
              forged.cars[0].keys.changes.push_back({700, {.brake = true}});
          }) == "the keys from tick 501 to 1000 do not lead to the recorded hash");
    CHECK(problemOfForged([](Recording& forged) {
              forged.cars[0].keys.changes.push_back({1100, {.brake = true}});
          }) == "the last keys do not lead to the recorded hash");
    CHECK(problemOfForged([](Recording& forged) { forged.cars[3].keys.changes = {{0, {.brake = true}}}; }) ==
          "the keys of car 4 at tick 1 are not its bot's");
    CHECK(problemOfForged([](Recording& forged) { forged.cars[1].samples[Gauge::Distance][9] += 50; }) ==
          "the positions of car 2 are not the true ones");
    CHECK(problemOfForged([](Recording& forged) { forged.cars[0].lapTicks = {900}; }) ==
          "the lap times of car 1 are not the true ones");
}

TEST_CASE("no number of the file's is raced on") {
    CHECK_CONTAINS(problemOfCheat(packSetup(), [](RaceState& start) { start.cars[0].model.topSpeed += 1; }),
                   "car 1 is not the game's own model");
    CHECK(problemOfCheat(packSetup(), [](RaceState& start) { start.cars[0].turbos = 1; }) ==
          "car 1 does not start as the rules have it");
    CHECK(problemOfCheat(packSetup(), [](RaceState& start) { start.cars[2].distance += 5; }) ==
          "car 3 does not start as the rules have it");
    CHECK(problemOfCheat({.mode = Mode::Obstacle}, [](RaceState& start) { start.trafficWokenUpTo += 900; }) ==
          "the race does not start as the rules have it");
    CHECK(problemOfCheat({}, [](RaceState& start) {
              start.road = Road(Lap(start.road.lap(0).sections(), {}));
          }) == "the road is not the one that its set-up names");
}

TEST_CASE("a change to any installed rule makes a replay not verifiable") {
    Rules changed = installedRules();
    changed.tuning.turbo.ticks += 1;
    CHECK_CONTAINS(problemOf(tapedPack().json(), changed), "can be watched but is not verifiable");
}

TEST_CASE("a track file is no stock road, whatever it is called") {
    RaceSetup setup = packSetup();
    CHECK(isStockRoad(Taping(setup).state, installedRules()));
    setup.track = installedRules().circuits.front();
    const Taping own = Taping(setup).drive(200);
    CHECK_FALSE(isStockRoad(own.state, installedRules()));
    CHECK(problemOf(own.json()) == "");
}

TEST_CASE("revving on the grid and changes of driver are part of the recording") {
    Taping taping(packSetup());
    revOnGrid(taping.state, 0, true, 10);
    recordChange(taping.recording, taping.state);
    for (const Driver& driver : {Driver(Bot{.rank = BotRank::Ace}), Driver(Person{}), Driver(Bot{})}) {
        taping.drive(150);
        seatDriver(taping.state, 0, driver);
        recordChange(taping.recording, taping.state);
    }
    CHECK(taping.recording.start.cars[0].revTicks == 10);
    CHECK(taping.recording.handovers.size() == 3);
    CHECK(problemOf(taping.json()) == "");
}

TEST_CASE("a recording that starts in the middle verifies from there, but only on the game's road and cars") {
    RaceState middle =
        Taping({.mode = Mode::Obstacle, .drivers = {Bot{.rank = BotRank::Ace}}}).drive(10'000).state;
    REQUIRE(middle.road.firstKept() > 0);
    CHECK(problemOf(Taping(installedRules(), middle).drive(600).json()) == "");
    middle.cars[0].model.grip = 2;
    CHECK_CONTAINS(problemOf(Taping(installedRules(), middle).drive(600).json()),
                   "car 1 is not the game's own model");
}

} // namespace pothole::replay
