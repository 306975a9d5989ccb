#include "pothole/race/report.hpp"
#include "pothole/race/standings.hpp"
#include "pothole/race/state_fields.hpp"
#include "rig.hpp"
#include "support/files.hpp"

namespace pothole::race {
namespace {

/// Bots of every rank. The players hold seats 2 and 0, in that order.
RaceSetup fieldOf(std::size_t cars, Format format) {
    RaceSetup setup{.level = 3, .seed = 5, .laps = 1, .format = format};
    for (std::size_t seat = 0; seat < cars; ++seat) {
        setup.entrants.push_back(
            {.model = seat % 6, .driver = Bot{.rank = base::valuesOf<BotRank>[seat % 4]}});
    }
    setup.entrants[2].player = 0;
    setup.entrants[0].player = 1;
    return setup;
}

constexpr Format toTheLine{.ending = Ending::AllFinish};

} // namespace

TEST_CASE("each of eight cars has its own finish, and the standings follow their times") {
    RaceState state = startRace(shippedRules(), fieldOf(8, toTheLine));
    CHECK(standings(state) == std::vector<std::size_t>{7, 6, 5, 4, 3, 2, 1, 0});
    std::vector<std::size_t> finishers;
    for (const Event& event : race(state)) {
        if (event.kind != EventKind::Finish) continue;
        finishers.push_back(event.seat);
        CHECK(state.finishTick(state.cars[event.seat]) == event.tick);
    }
    CHECK(state.outcome == Outcome::Finished);
    CHECK(standings(state) == finishers);
    CHECK(winnerOf(state) == finishers.front());
    CHECK(placeOf(state, finishers.back()) == 8);
    CHECK(state.cars[finishers.front()].score.winBonus > 0);
    CHECK(state.cars[finishers.back()].score.winBonus == 0);
}

TEST_CASE("a player's number is not a car's number") {
    const RaceState state = startRace(shippedRules(), fieldOf(3, toTheLine));
    CHECK(state.playerCount() == 2);
    CHECK(state.seatOf(0) == 2);
    CHECK(state.playerIn(0) == 1);
    CHECK_FALSE(state.playerIn(1));
    CHECK(startRace(shippedRules(), setupOf(state, shippedRules())) == state);
}

TEST_CASE("entrants that do not fit the format are refused") {
    CHECK(test::errorOf([] { startRace(shippedRules(), fieldOf(3, {})); }) ==
          "a race of this kind cannot have 3 cars");
    CHECK(test::errorOf([] { startRace(shippedRules(), fieldOf(9, toTheLine)); }) ==
          "a race of this kind cannot have 9 cars");
    RaceSetup twice = fieldOf(3, toTheLine);
    twice.entrants[0].player = 0;
    CHECK(test::errorOf([&] { startRace(shippedRules(), twice); }) == "player 2 has no car");
}

TEST_CASE("traffic moves once a tick, however many cars there are") {
    for (const std::size_t cars : {3U, 8U}) {
        RaceSetup setup = fieldOf(cars, {.traffic = TrafficRule::Always, .ending = Ending::AllFinish});
        setup.track = trackFrom(
            R"({"sections": [{"length": 900}], "items": [{"kind": "traffic", "at": 100, "speed_kmh": 72}]})");
        RaceState state = startRace(shippedRules(), setup);
        race(state, 100);
        CHECK(real(state.traffic.at(0).distance) == 120);
    }
}

TEST_CASE("where every car drives to the line, one at 0 HP stops for three seconds and goes on as new") {
    RaceSetup setup{.format = toTheLine, .entrants = {{.driver = KeyScript::parse("0:up"), .player = 0}}};
    setup.track =
        trackFrom(R"({"sections": [{"length": 900}], "items": [{"kind": "snow_pile", "at": 200}]})");
    RaceState state = startRace(shippedRules(), setup);
    Car& car = state.cars[0];
    car.hp = 1;
    while (!car.isWrecked()) race(state, 1);
    race(state, 299);
    CHECK(car.hp == 0);
    CHECK(real(car.speed) == 0);
    race(state, 1);
    CHECK(car.hp == 5);
    race(state);
    CHECK(state.outcome == Outcome::Finished);
}

TEST_CASE("a race of eight is saved and runs on exactly, from the grid and from its middle") {
    for (const int ticks : {0, 1500}) {
        RaceState state = startRace(shippedRules(), fieldOf(8, toTheLine));
        race(state, ticks);
        auto loaded =
            base::readFields<RaceState>(base::JsonValue::parse(base::FieldWriter::write(state, 0), "save"));
        CHECK(worldHash(loaded) == worldHash(state));
        race(state, 500);
        race(loaded, 500);
        CHECK(loaded == state);
    }
}

TEST_CASE("the world's hash covers every number of a save but the drivers'") {
    RaceState state = startRace(shippedRules(), {.mode = Mode::Obstacle, .level = 4, .drivers = {Bot{}}});
    race(state, 900);
    REQUIRE(!state.traffic.empty());
    const std::string save = base::FieldWriter::write(state, 0);
    int changesSeen = 0;
    for (std::size_t at = 1; at < save.find("\"items\"") + 200; ++at) {
        // Each number's last digit in turn.
        if (std::isdigit(save[at]) == 0 || !test::contains(",}", save.substr(at + 1, 1))) continue;
        std::string edited = save;
        edited[at] = save[at] == '1' ? '2' : '1';
        RaceState other;
        if (test::errorOf([&] {
                other = base::readFields<RaceState>(base::JsonValue::parse(edited, "save"));
            }) != "no error")
            continue;
        INFO(edited.substr(at - 20, 22));
        CHECK((worldHash(other) == worldHash(state)) == (other.drivers != state.drivers));
        ++changesSeen;
    }
    CHECK(changesSeen > 50);
}

TEST_CASE("the digest of the rules moves with any of their files") {
    const auto digestAfter = [](auto change) {
        Rules rules = shippedRules();
        change(rules);
        return rulesDigest(rules);
    };
    const std::uint64_t digest = rulesDigest(loadRules(test::assetFolder()));
    CHECK(digestAfter([](Rules&) {}) == digest);
    CHECK(digestAfter([](Rules& rules) { rules.tuning.items[ItemKind::Oil].kick += 0.000001_fx; }) != digest);
    CHECK(digestAfter([](Rules& rules) { rules.models[3].grip += 1; }) != digest);
    CHECK(digestAfter([](Rules& rules) { ++rules.bots[BotRank::Club].thinkTicks; }) != digest);
    CHECK(digestAfter([](Rules& rules) { rules.layout.zone.high += 1; }) != digest);
    CHECK(digestAfter([](Rules& rules) { rules.patterns.back().items.back().at += 1; }) != digest);
    CHECK(digestAfter([](Rules& rules) { rules.levels.back().bend.low += 0.01_fx; }) != digest);
}

TEST_CASE("a track that could set off more vehicles than a race holds says so on loading") {
    const auto warningsFor = [](int vehicles, double spacing, int length) {
        std::string items;
        for (int i = 0; i < vehicles; ++i) items += (i > 0 ? "," : "") + item("traffic", i * spacing, i % 9);
        std::vector<std::string> warnings;
        parseTrack(fmt::format(R"({{"sections": [{{"length": {}}}], "items": [{}]}})", length, items),
                   "t.json", warnings);
        return warnings;
    };
    CHECK(warningsFor(128, 0.5, 5000).empty());
    CHECK(warningsFor(300, 10, 5000).empty());
    CHECK(warningsFor(129, 0.5, 5000) ==
          std::vector<std::string>{"t.json: items: more than 128 vehicles could be on the road at once, from "
                                   "0 m on; any more than that are left out"});
    CHECK(warningsFor(30, 0.5, 20).size() == 1);
}

TEST_CASE("an event names the item that caused it") {
    Rig rig = flying(item("snow_pile", 100) + "," + item("ice", 100.9));
    rig.run(300, gas);
    CHECK(std::ranges::find(rig.events, EventKind::SnowPile, &Event::kind)->item == 0);
    CHECK(std::ranges::find(rig.events, EventKind::Ice, &Event::kind)->item == 1);
}

} // namespace pothole::race
