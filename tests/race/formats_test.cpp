#include "pothole/base/text_file.hpp"
#include "pothole/race/report.hpp"
#include "rig.hpp"
#include "support/files.hpp"

namespace pothole::race {
namespace {

constexpr std::string_view duneDash = R"({"format": 1, "name": "Dune dash", "laps": 2,
 "sections": [{"length": 900, "environment": "desert", "terrain": "sand", "weather": "clear", "bend": 0.3}],
 "items": [{"kind": "oil", "at": 400, "lane": -0.5}, {"kind": "traffic", "at": 700, "lane": 1.5, "speed_kmh": 80}]})";

std::string trackError(const std::string& json) {
    return test::errorOf([&] { trackFrom(json); });
}

std::string itemError(const std::string& entry) {
    return trackError(R"({"sections": [{"length": 900}], "items": [{"kind": "oil", "at": 1}, )" + entry +
                      "]}");
}

std::string driverError(std::string_view text) {
    return test::errorOf([&] { parseDriver(text); });
}

Track readBytesAsTrack(std::string_view bytes) {
    const test::TempFolder folder;
    std::vector<std::string> warnings;
    return readTrack(folder.write("my road.json", bytes), warnings);
}

} // namespace

TEST_CASE("a track file is read field by field") {
    const Track track = trackFrom(std::string(duneDash));
    CHECK(track.name == "Dune dash");
    CHECK(track.laps == 2);
    CHECK(track.sections ==
          std::vector<Section>{{900, Environment::Desert, Terrain::Sand, Weather::Clear, 0.3_fx}});
    CHECK(track.items ==
          std::vector<Item>{{ItemKind::Oil, 400, -0.5_fx}, {ItemKind::Traffic, 700, 1.5_fx, 80}});
}

TEST_CASE("a track needs only length, kind and at") {
    const Track track =
        readBytesAsTrack(R"({"sections": [{"length": 500}], "items": [{"kind": "traffic", "at": 9}]})");
    CHECK(track.name == "my road");
    CHECK(track.laps == 3);
    CHECK(track.sections ==
          std::vector<Section>{{500, Environment::Countryside, Terrain::Asphalt, Weather::Clear, 0}});
    CHECK(track.items == std::vector<Item>{{ItemKind::Traffic, 9, 0, 0}});
}

TEST_CASE("a race on a track takes its laps, level and seed from the file") {
    RaceSetup setup{.level = 7, .seed = 7};
    useTrack(setup, trackFrom(R"({"laps": 2, "seed": 40, "sections": [{"length": 500}]})"));
    const RaceState state = startRace(shippedRules(), setup);
    CHECK(state.laps == 2);
    CHECK(state.level == 1);
    CHECK(state.seed == 40);
    CHECK(state.road.lap(0).items().empty());
}

TEST_CASE("a track reads the same with a BOM, in UTF-16, with any line ends and in capitals") {
    std::string crlf;
    std::string cr;
    std::string little = "\xFF\xFE";
    std::string big = "\xFE\xFF";
    for (const char letter : duneDash) {
        crlf += letter == '\n' ? "\r\n\r\n" : std::string(1, letter);
        cr += letter == '\n' ? '\r' : letter;
        little += {letter, '\0'};
        big += {'\0', letter};
    }
    const std::string expected = trackJson(trackFrom(std::string(duneDash)));
    for (const std::string& bytes : {"\xEF\xBB\xBF" + crlf, cr, little, big}) {
        CHECK(trackJson(readBytesAsTrack(bytes)) == expected);
    }
    const Track loud = trackFrom(
        R"({"SECTIONS": [{"Length": 50, "Terrain": " SAND "}], "Items": [{"KIND": "Big_Pothole", "At": 5}]})");
    CHECK(loud.sections.at(0).terrain == Terrain::Sand);
    CHECK(loud.items.at(0).kind == ItemKind::BigPothole);
}

TEST_CASE("a bad track is refused with the file, the field and the cause") {
    CHECK(trackError("") == "test.json: the file is empty");
    CHECK_CONTAINS(trackError("{\n\"sections\": [}"), "test.json: not valid JSON: line 2");
    CHECK(trackError("{}") == R"(test.json: "sections" is missing)");
    CHECK_CONTAINS(trackError(R"({"format": 3})"), "format 3 comes from a newer version");
    CHECK_CONTAINS(trackError(R"({"laps": 0})"), "test.json: laps: must be a whole number from 1 to 100");
    CHECK_CONTAINS(trackError(R"({"sections": []})"), "test.json: sections: must have from 1");
    CHECK(trackError(R"({"sections": [{}]})") == R"(test.json: sections[0]: "length" is missing)");
    CHECK_CONTAINS(trackError(R"({"sections": [{"length": -5}]})"), "sections[0].length: must be from");
    CHECK_CONTAINS(trackError(R"({"sections": [{"length": 5}]})"), "sections: their lengths add up to 5 m");
    CHECK(trackError(R"({"sections": [{"length": 90, "bend": 1.5}]})") ==
          "test.json: sections[0].bend: must be from -1 to 1, not 1.5");
    CHECK(trackError(R"({"sections": [{"length": 90, "terrain": "mud"}]})") ==
          R"(test.json: sections[0].terrain: must be asphalt, dirt or sand, not "mud")");
    CHECK(itemError(R"({"at": 5})") == R"(test.json: items[1]: "kind" is missing)");
    CHECK(itemError(R"({"kind": "ice"})") == R"(test.json: items[1]: "at" is missing)");
    CHECK_CONTAINS(itemError(item("ice", 901)), "test.json: items[1].at: 901 is past the end of the lap");
    CHECK_CONTAINS(itemError(item("ice", 5, 1e300)), "items[1].lane: must be from");
    CHECK_CONTAINS(itemError(item("traffic", 5, 0, R"("speed_kmh": "fast")")), "speed_kmh: must be a number");
}

TEST_CASE("a track that is too large or too crowded is refused") {
    CHECK_CONTAINS(test::errorOf([] { readBytesAsTrack(std::string(8 * base::mebibyte + 1, ' ')); }),
                   "larger");
    std::string crowd = item("ice", 5);
    for (int i = 0; i < 200; ++i) crowd += "," + item("ice", 5);
    CHECK_CONTAINS(itemError(crowd), "more than 200 stand within 20 m");
}

TEST_CASE("a misspelt key in a track is reported, and the track still read") {
    std::vector<std::string> warnings;
    const Track track = parseTrack(R"({"sections": [{"length": 90, "bent": 1}]})", "t.json", warnings);
    CHECK(warnings == std::vector<std::string>{"t.json: sections[0].bent: unknown key, ignored"});
    CHECK(track.sections.size() == 1);
}

TEST_CASE("a key script holds its keys after that many ticks") {
    const KeyScript script = KeyScript::parse("5:up 300:up+left 340:up+turbo 400:none 500:down+right");
    CHECK(script.keysAfter(4) == noKeys);
    CHECK(script.keysAfter(299) == gas);
    CHECK(script.keysAfter(300) == gasLeft);
    CHECK(script.keysAfter(340) == gasTurbo);
    CHECK(script.keysAfter(400) == noKeys);
    CHECK(script.keysAfter(9999) == Command{.brake = true, .right = true});
    CHECK(KeyScript::parse(script.text()) == script);

    RaceState state = startRace(shippedRules(), {.drivers = {script}});
    race(state, 5);
    CHECK(real(state.cars[0].speed) == 0);
    race(state, 1);
    CHECK(real(state.cars[0].speed) > 0);
}

TEST_CASE("a driver is a bot's name or a key script, whatever the case and spacing") {
    CHECK(std::get<Bot>(parseDriver(" Rookie ")).rank == BotRank::Rookie);
    CHECK(std::get<KeyScript>(parseDriver("  0 : UP + Left\r\n\t9:None ")).text() == "0:up+left 9:none");
}

TEST_CASE("a bad driver is refused with the step that is wrong") {
    CHECK_CONTAINS(driverError("champion"), "must be rookie, club, pro or ace, or a key script");
    CHECK_CONTAINS(driverError("0:up 5:jump"),
                   R"(in "5:jump", the key must be up, down, left, right, turbo)");
    CHECK_CONTAINS(driverError("9:up 5:none"), R"("5:none" comes after tick 9)");
    for (const char* word : {"-1:up", "x:up", "1.5:up", "99999999999999999999:up", "1:2:up", "5:", "5:up+"}) {
        CHECK_CONTAINS(driverError(word), word);
    }
}

TEST_CASE("the result is one line of JSON, with null for the bot's HP") {
    Rig rig(Mode::Bot, "", R"("length": 300)");
    rig.put(0, 899.5_fx, -0.52_fx, 200).run(1, gas);
    rig.car().score = {.points = 15000.9_fx, .winBonus = 200};
    const std::string hash = stateHash(rig.state);
    CHECK(hash.size() == 16);
    CHECK(resultLine(rig.state) ==
          R"({"outcome":"p1_wins","ticks":1,"hash":")" + hash +
              R"(","cars":[{"model":"comet","distance_m":900.056,"lane":-0.520,"speed_kmh":200.00,"hp":5,)"
              R"("laps":3,"turbos":0,"score":15200},{"model":"comet","distance_m":0.000,"lane":1.000,)"
              R"("speed_kmh":0.00,"hp":null,"laps":0,"turbos":0,"score":0}]})"
              "\n");
}

TEST_CASE("outcomes have their names") {
    Rig rig(Mode::Obstacle);
    for (const auto& [outcome, name] : {std::pair{Outcome::Unfinished, "unfinished"},
                                        {Outcome::SecondWins, "p2_wins"},
                                        {Outcome::Draw, "draw"},
                                        {Outcome::Wrecked, "wrecked"}}) {
        rig.state.outcome = outcome;
        CHECK_CONTAINS(resultLine(rig.state), fmt::format(R"({{"outcome":"{}",)", name));
    }
}

TEST_CASE("a trace line shows the state after its events, and only the documented events") {
    Rig pile = flying(item("snow_pile", 1));
    pile.run(1, gas);
    CHECK(traceLine(pile.state, pile.events) ==
          R"({"tick":1,"cars":[{"model":"comet","distance_m":0.556,"lane":0.000,"speed_kmh":120.00,"hp":4,)"
          R"("laps":0,"turbos":0,"score":0}],"events":[{"car":0,"kind":"snow_pile"}]})"
          "\n");

    Rig finish(Mode::Versus, "", R"("length": 300)");
    finish.put(0, 895, 0, 200).put(1, 899.9_fx, 0, 200).car(1).turbos = 1;
    finish.run(1, gas, gasTurbo);
    CHECK_CONTAINS(
        traceLine(finish.state, finish.events),
        R"("events":[{"car":1,"kind":"turbo"},{"car":0,"kind":"contact"},{"car":1,"kind":"contact"},)"
        R"({"car":1,"kind":"lap"},{"car":1,"kind":"finish"}]})");
}

} // namespace pothole::race
