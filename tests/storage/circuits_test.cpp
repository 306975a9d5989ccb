#include "desk.hpp"
#include "pothole/base/json_reader.hpp"
#include "storage/best_times.hpp"

namespace pothole::storage {
namespace {

using race::CircuitChoice;
using race::Direction;

Run runOn(Mode mode, std::optional<CircuitChoice> circuit, int laps = race::standardLaps) {
    return {.state = startRace(gameRules(), {.mode = mode, .level = 3, .laps = laps, .circuit = circuit})};
}

struct TrialDesk : Desk {
    Trial trialOn(CircuitChoice circuit, int laps = race::standardLaps) const {
        return trialOf(folder, runOn(Mode::Trial, circuit, laps).state, gameRules());
    }

    int bestTicks(const Trial& on) {
        const auto best = loadBestTime(on, notices);
        return best ? best->ghost.ticks : 0;
    }

    Trial trial = trialOn({3});
};

} // namespace

TEST_CASE_FIXTURE(Desk, "each circuit and direction has scores apart from the open road's") {
    const std::vector<std::optional<CircuitChoice>> roads{std::nullopt, CircuitChoice{3},
                                                          CircuitChoice{3, Direction::Reverse},
                                                          CircuitChoice{CircuitChoice::random}};
    int score = 1000;
    for (const auto& circuit : roads) {
        Run run = finishedRun(Mode::Bot, ++score);
        run.state.circuit = circuit;
        REQUIRE(enterScore(*this, run, "Lan"));
    }
    score = 1000;
    for (const auto& circuit : roads) {
        const auto entries = readEntries(folder, {.mode = Mode::Bot, .circuit = circuit}, notices);
        REQUIRE(entries.size() == 1);
        CHECK(entries.front().row.score == ++score);
    }
    CHECK_FALSE(enterScore(*this, finishedRun(Mode::Trial, 1000), "Lan"));
}

TEST_CASE_FIXTURE(Desk, "a save says format 2 only if version 1.0 could not go on with it") {
    const auto formatOf = [&](const Run& run) {
        writeSave(folder.slot(1), run);
        CHECK(runIn(folder, 1) == run);
        return base::JsonValue::parse(readBytes(folder.slot(1)), "save").format(9);
    };
    for (const Mode mode : {Mode::Obstacle, Mode::Bot, Mode::Versus}) {
        CHECK(formatOf(runOn(mode, std::nullopt)) == 1);
        CHECK(formatOf(runOn(mode, CircuitChoice{})) == 2);
    }
    CHECK(formatOf(runOn(Mode::Trial, std::nullopt)) == 2);
    CHECK(formatOf(runOn(Mode::Pack, std::nullopt)) == 2);
    CHECK(formatOf({.state = startRace(gameRules(), {.models = {0, gameRules().plainModelCount()}})}) == 2);
    const race::Track alley{.name = "Alley", .sections = {{.length = 500, .lanes = 3}}};
    CHECK(formatOf({.state = startRace(gameRules(), {.track = alley})}) == 2);
}

TEST_CASE_FIXTURE(TrialDesk,
                  "only a faster run replaces a best time, on its own road, way round and length") {
    for (const int ticks : {9000, 8000, 8500}) recordBestTime(trial, ghostWinningIn(ticks), notices);
    CHECK(loadBestTime(trial, notices).value().ghost == ghostWinningIn(8000));
    for (const Trial& other : {trialOn({4}), trialOn({3, Direction::Reverse}), trialOn({3}, 1),
                               trialOn({CircuitChoice::random})}) {
        CHECK(bestTicks(other) == 0);
        recordBestTime(other, ghostWinningIn(3000), notices);
        CHECK(bestTicks(other) == 3000);
    }
    CHECK(bestTicks(trial) == 8000);
    CHECK(notices.empty());
}

TEST_CASE_FIXTURE(TrialDesk, "a best time on other terms gives way to the next finish, and is kept aside") {
    Trial earlier = trial;
    SUBCASE("other rules") {
        ++earlier.terms.rules;
    }
    SUBCASE("another road") {
        ++earlier.terms.road;
    }
    recordBestTime(earlier, ghostWinningIn(5000), notices);
    CHECK(bestTicks(trial) == (earlier.terms.road == trial.terms.road ? 5000 : 0));
    const std::string before = readBytes(trial.file);
    recordBestTime(trial, ghostWinningIn(9000), notices);
    CHECK(bestTicks(trial) == 9000);
    CHECK_CONTAINS(takeNotices(), "circuit-3.earlier.json");
    CHECK(readBytes(trial.file.parent_path() / "circuit-3.earlier.json") == before);
}

TEST_CASE_FIXTURE(TrialDesk, "a damaged best time is named, and kept aside when a new one is set") {
    recordBestTime(trial, ghostWinningIn(5000), notices);
    const std::string damaged = withValue(readBytes(trial.file), "road", "\"not a digest\"");
    put(trial.file, damaged);
    CHECK(bestTicks(trial) == 0);
    CHECK_CONTAINS(takeNotices(), "road: must be 16 hexadecimal digits");
    recordBestTime(trial, ghostWinningIn(9000), notices);
    CHECK(bestTicks(trial) == 9000);
    CHECK(readBytes(trial.file.parent_path() / "circuit-3.damaged.json") == damaged);
}

TEST_CASE("medal times hold for a circuit's own way round and number of laps") {
    race::Rules rules = gameRules();
    rules.circuits[2].medalSeconds = race::MedalTimes{{130, 120, 110}};
    rules.circuits[2].reverseMedalSeconds = race::MedalTimes{{135, 125, 115}};
    const auto gold = [&](const Run& run) {
        const auto times = medalTimesOf(run, rules);
        return times ? (*times)[race::Medal::Gold].whole() : 0;
    };
    CHECK(gold(runOn(Mode::Trial, CircuitChoice{3})) == 110);
    CHECK(gold(runOn(Mode::Trial, CircuitChoice{3, Direction::Reverse})) == 115);
    CHECK(gold(runOn(Mode::Trial, CircuitChoice{3}, 1)) == 0);
    CHECK(gold(runOn(Mode::Trial, std::nullopt)) == 0);
}

} // namespace pothole::storage
