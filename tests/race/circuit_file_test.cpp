#include "pothole/base/fixed_math.hpp"
#include "pothole/race/circuit.hpp"
#include "pothole/race/circuit_generator.hpp"
#include "pothole/race/road_fields.hpp"
#include "pothole/race/state_fields.hpp"
#include "stadium.hpp"
#include "support/files.hpp"

#include <cmath>
#include <numbers>
#include <set>

namespace pothole::race {
namespace {

std::string refusalOf(const std::string& sections) {
    return test::errorOf([&] { trackFrom(R"({"format": 2, "sections": [)" + sections + "]}"); });
}

constexpr std::string_view hairpin = R"({"length": 157.08, "turn": 180})";

} // namespace

TEST_CASE("integer roots and sines agree with the library's") {
    for (int step = -2000; step <= 2000; step += 7) {
        const Fixed value = Fixed(step) * 0.37_fx;
        CHECK(real(base::sine(value)) == within(1e-5, std::sin(real(value) * std::numbers::pi / 180)));
        CHECK(real(base::squareRoot(abs(value))) == within(1e-6, std::sqrt(std::abs(real(value)))));
    }
}

TEST_CASE("a circuit may miss its start by a metre and a degree, and no more") {
    const auto stadium = [](double first) {
        return fmt::format(R"({{"length": {}}}, {}, {{"length": 400, "lanes": 3}}, {})", first, hairpin,
                           hairpin);
    };
    CHECK(refusalOf(stadium(400.9)) == "no error");
    CHECK_CONTAINS(refusalOf(stadium(412)),
                   "test.json: sections: the lap does not close: at its end, 1126.2 m, it is 12 m from its "
                   "start (12 m ahead of it and 0 m to its right)");
    CHECK_CONTAINS(refusalOf(R"({"length": 400}, {"length": 300, "turn": 352})"),
                   "it heads 8° off its start");
}

TEST_CASE("a bad circuit is refused with the place, the cause and the amount") {
    CHECK_CONTAINS(
        refusalOf(
            R"({"length": 400}, {"length": 62.83, "turn": 180}, {"length": 400}, {"length": 62.83, "turn": 180})"),
        "sections[1], at 400 m: it turns too tightly, on a radius of 20 m where 4 lanes need 24.8 m; make it "
        "15.2 m longer");
    CHECK_CONTAINS(
        refusalOf(
            R"({"length": 200}, {"length": 471.24, "turn": 270}, {"length": 200}, {"length": 471.24, "turn": -270})"),
        "the road crosses or runs into itself at 77");
    CHECK_CONTAINS(refusalOf(R"({"length": 400, "bend": 0.5}, {"length": 400, "turn": 360})"),
                   "sections[0], at 0 m: a circuit has turns");
    CHECK_CONTAINS(refusalOf(R"({"length": 100}, {"length": 400, "island": {"lane": 1, "width": 1}})"),
                   "sections[1], at 100.0 m: its island leaves a way of 0.50 lanes");
    CHECK_CONTAINS(refusalOf(R"({"length": 100, "lanes": 7})"),
                   "sections[0].lanes: must be a whole number from 2 to 6");
    CHECK_CONTAINS(refusalOf(R"({"length": 30000, "turn": 360})"), "a circuit is at most 20000 m long");
}

TEST_CASE("a file of format 1 is read as release 1.0 read it: the later keys are unknown") {
    std::vector<std::string> warnings;
    const Track track =
        parseTrack(R"({"format": 1, "place": 3, "sections": [{"length": 500, "turn": 90, "lanes": 2}]})",
                   "t.json", warnings);
    CHECK(track.sections == std::vector{Section{.length = 500}});
    CHECK(warnings.size() == 3);
    CHECK_CONTAINS(trackJson(track), R"("format": 1)");
}

TEST_CASE("a track's place becomes its level, and an unknown one is refused by name") {
    const test::TempFolder folder;
    const auto levelOf = [&](const std::string& place) {
        std::vector<std::string> warnings;
        return readTrackFor(
                   shippedRules(),
                   folder.write("t.json", R"({"place": ")" + place + R"(", "sections": [{"length": 99}]})"),
                   warnings)
            .level;
    };
    CHECK(levelOf("Sai Gon") == 3);
    CHECK_CONTAINS(test::errorOf([&] { levelOf("paris"); }), "t.json: place: must be mekong_delta, ");
}

TEST_CASE("each of the twelve places has a circuit, legal both ways round, and only Sa Pa's has snow") {
    REQUIRE(shippedRules().circuitCount() == 12);
    for (int number = 1; number <= 12; ++number) {
        const Track track = circuitTrack(shippedRules(), {number}, 1, 1);
        const Track back = circuitTrack(shippedRules(), {number, Direction::Reverse}, 1, 1);
        CHECK(track.level == number);
        CHECK(lapProblem(back.sections, back.items).empty());
        CHECK(reversed(back).lap() == track.lap());
        CHECK(trackFrom(trackJson(back)).lap() == back.lap());
        CHECK((std::ranges::count(track.sections, Environment::Snow, &Section::environment) > 0) ==
              (number == 12));
    }
}

TEST_CASE("random circuits are legal, follow their seed, and have their environments in any order") {
    std::set<std::uint64_t> laps;
    std::set<std::pair<Environment, Environment>> changes;
    for (int seed = 0; seed < 120; ++seed) {
        const Track track = generateCircuit(shippedRules(), 1 + seed % 12, seed);
        CHECK(lapProblem(track.sections, track.items).empty());
        CHECK(track.lap() == generateCircuit(shippedRules(), 1 + seed % 12, seed).lap());
        laps.insert(track.lap().digest());
        for (std::size_t i = 1; i < track.sections.size(); ++i)
            changes.emplace(track.sections[i - 1].environment, track.sections[i].environment);
    }
    CHECK(laps.size() == 120);
    CHECK(changes.size() == 9);
}

TEST_CASE("a mangled circuit is refused, or else races and saves") {
    const std::vector<std::string> values{"0",    "-1",    "1",   "2",    "6",   "0.01", "360",
                                          "-360", "20000", "1e9", "null", "0.3", "7.5"};
    auto random = base::Random::seeded(14);
    int raced = 0;
    for (int round = 0; round < 400; ++round) {
        std::string text = trackJson(shippedRules().circuits[random.below(12)]);
        const std::size_t start = text.find_first_of(
            "0123456789", text.find(": ", random.below(static_cast<std::uint32_t>(text.size() - 60))));
        if (start == std::string::npos) continue;
        text.replace(start, text.find_first_not_of("0123456789.", start) - start,
                     values[random.below(static_cast<std::uint32_t>(values.size()))]);
        std::vector<std::string> warnings;
        std::optional<Track> track;
        if (test::errorOf([&] { track = parseTrack(text, "t.json", warnings); }) != "no error") continue;
        RaceState state =
            startRace(shippedRules(), {.mode = base::valuesOf<Mode>[random.below(base::countOf<Mode>)],
                                       .track = track,
                                       .drivers = {Bot{}, Bot{}}});
        race(state, 60);
        CHECK(base::readFields<RaceState>(
                  base::JsonValue::parse(base::FieldWriter::write(state, 0), "save")) == state);
        ++raced;
    }
    CHECK(raced > 100);
}

} // namespace pothole::race
