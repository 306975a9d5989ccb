#include "pothole/race/step.hpp"
#include "replay/limits.hpp"
#include "replay/player.hpp"
#include "replay/recorder.hpp"
#include "replay/runs.hpp"
#include "replay/verifier.hpp"
#include "support/files.hpp"
#include "taping.hpp"

#include <doctest/doctest.h>

namespace pothole::replay {
namespace {

std::string refusalOf(const std::string& json) {
    return test::errorOf([&] { parseReplay(json, "r.json"); });
}

} // namespace

TEST_CASE("keys and positions are spelled in runs") {
    const auto keys = race::KeyScript::parse("10:up 130:up+left+turbo 138:none");
    CHECK(keyRunsText(keys, 168) == "120u 8ult 30-");
    CHECK(parseKeyRuns(" 100U  20u\n8tlu 30- ", 10, 158) == keys);
    CHECK(seriesText({100, 103, 103, 103, 101}) == "100 3 0*2 -2");
    CHECK(parseSeries("100 3 0*2 -2", {5, 0, 103}) == Series{100, 103, 103, 103, 101});
    for (const char* bad : {"u", "5", "0u", "5x", "-5u", "99999999999999999999u"})
        CHECK_CONTAINS(test::errorOf([&] { parseKeyRuns(bad, 0, 5); }), "must be a number of ticks and keys");
    CHECK(test::errorOf([] { parseSeries("1*9000000000000", {5, 0, 9}); }) == "has more than 5 numbers");
    CHECK(test::errorOf([] { parseSeries("1 9223372036854775807", {5, 0, 9}); }) ==
          "its numbers must stay from 0 to 9");
}

TEST_CASE("a file gives back the recording and its label") {
    const Taping taping = Taping({.mode = race::Mode::Obstacle, .drivers = {race::Bot{}}}).drive(4321);
    REQUIRE_FALSE(taping.recording.laterLaps.empty());
    REQUIRE_FALSE(taping.recording.traffic.empty());
    const Replay replay =
        parseReplay(replayJson(taping.recording, taping.state, {"2026-12-25 14:03", 4}), "r");
    Recording closed = taping.recording;
    closeRecording(closed, taping.state);
    CHECK(replay.recording == closed);
    CHECK(replay.label.date == "2026-12-25 14:03");
    CHECK(replay.label.tourStage == 4);
}

TEST_CASE("what is no replay, or is beyond a limit, is refused with the cause") {
    const std::string json = Taping(packSetup()).drive(100).json();
    CHECK(refusalOf(R"({"format": 2, "sections": []})") == "r.json: is not a replay");
    CHECK_CONTAINS(refusalOf(edited(json, "", "\"format\": 1", "\"format\": 2")),
                   "a newer version of the game");
    CHECK_CONTAINS(refusalOf(edited(json, "", "\"ticks\": 100", "\"ticks\": 1000000000")),
                   "ticks: must be a whole number from 0 to 720000");
    // Two hours are within the limit, but not without their hashes.
    CHECK_CONTAINS(refusalOf(edited(json, "", "\"ticks\": 100", "\"ticks\": 720000")),
                   "hashes: must have from 1441 to 1441 entries, not 1");
    CHECK_CONTAINS(refusalOf(edited(json, "\"positions\"", "\"air\": \"0*7", "\"air\": \"0*7000000000")),
                   "cars[0].positions.air: has more than 7 numbers");
    Taping leaping = Taping(packSetup()).drive(100);
    leaping.recording.cars[2].samples[Gauge::Distance][3] = 9'000'000;
    CHECK(refusalOf(leaping.json()) == "r.json: cars[2].positions.distance: no car moves so fast");
    const test::TempFolder folder;
    const auto huge = folder.write("huge.json", json + std::string(sizeLimit, ' '));
    CHECK_CONTAINS(test::errorOf([&] { readReplay(huge); }), "is larger than the limit of 16384 KiB");
}

TEST_CASE("a road so crowded that playing it would take minutes allows less time, and no stock one does") {
    race::RaceSetup setup = packSetup();
    for (int circuit = 1; circuit <= installedRules().circuitCount(); ++circuit) {
        setup.circuit->number = circuit;
        CHECK(mostTicksFrom(Taping(setup).state) == mostTicks);
    }
    setup.track = race::Track{.name = "Crowd", .sections = {{100}}};
    for (int item = 0; item < 900; ++item) setup.track->items.push_back({.at = base::Fixed(item) / 9});
    CHECK_CONTAINS(refusalOf(edited(Taping(setup).json(), "", "\"ticks\": 0", "\"ticks\": 50000")),
                   "on so crowded a road a replay may last 46000 ticks, not 50000");
}

TEST_CASE("a recording at its limit starts again, and is still a replay") {
    Taping taping({.mode = race::Mode::Trial});
    for (std::size_t change = 0; change <= mostHandovers; ++change) {
        seatDriver(taping.state, 0, change % 2 == 0 ? race::Driver(race::Bot{}) : race::Person{});
        recordChange(taping.recording, taping.state);
        taping.drive(1);
    }
    CHECK(taping.recording.start.tick > 0);
    CHECK(verify(taping.replay(), installedRules()).problem == "");

    Taping parked({.mode = race::Mode::Trial});
    for (parked.state.tick = 1; parked.state.tick <= mostTicks + 7; ++parked.state.tick)
        recordTick(parked.recording, {}, parked.state);
    CHECK(parked.recording.start.tick == mostTicks);
    CHECK(parked.recording.ticks == 7);
}

TEST_CASE("a damaged file is refused by name, or else verifies, fails to, and plays, without harm") {
    const std::string json = Taping({.mode = race::Mode::Obstacle}).drive(520).json();
    constexpr auto extremes = base::names("0", "1", "-1", "7", "100", "1000", "720000", "999999999", "null");
    auto random = base::Random::seeded(1);
    const std::size_t road = json.find("\"sections\"");
    const std::size_t afterRoad = json.find("\"hashes\"");
    int accepted = 0;
    constexpr int rounds = 200;
    for (int round = 0; round < rounds; ++round) {
        // The road would take nearly all the damage, and the track's tests cover it.
        std::size_t at = random.below(static_cast<std::uint32_t>(json.size() - 20 - (afterRoad - road)));
        if (at >= road) at += afterRoad - road;
        at = json.find_first_of("0123456789", at);
        std::string damaged = json;
        damaged.replace(at, json.find_first_not_of("0123456789", at) - at,
                        extremes[random.below(extremes.size())]);
        try {
            const auto replay = std::make_shared<const Replay>(parseReplay(damaged, "r.json"));
            verify(*replay, installedRules());
            Player player(installedRules(), replay);
            player.seek(race::maxTicks);
            CHECK(player.isAtEnd());
            ++accepted;
        } catch (const base::Error& error) {
            CHECK_CONTAINS(error.what(), "r.json: ");
        }
    }
    CHECK(accepted > 0);
    CHECK(accepted < rounds);
}

} // namespace pothole::replay
