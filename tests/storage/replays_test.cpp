#include "desk.hpp"
#include "pothole/race/step.hpp"
#include "replay/recorder.hpp"
#include "replay/verifier.hpp"
#include "storage/replay_ghost.hpp"
#include "storage/replay_shelves.hpp"
#include "storage/run_replay.hpp"
#include "storage/score_replays.hpp"

namespace pothole::storage {
namespace {

race::RaceSetup sprintOn(std::string name, Mode mode = Mode::Trial) {
    return {.mode = mode, .laps = 1, .track = race::Track{.name = std::move(name), .sections = {{100}}}};
}

/// The first car waits so long, and then holds the throttle to the end.
Run recordedRun(const race::RaceSetup& setup, int waitTicks, const race::Rules& rules = gameRules()) {
    Run run{.state = startRace(rules, setup), .id = newRunId()};
    run.replay = replay::startRecording(rules, run.state);
    for (race::Events events; !run.state.isOver(); events.clear()) {
        const auto keys = askSeats(run.state, rules, {{{.accelerate = run.state.tick >= waitTicks}}});
        stepSeats(run.state, rules, keys, events);
        recordTick(*run.replay, keys, run.state);
    }
    return run;
}

std::vector<int> timesOn(const Desk& desk, Shelf shelf) {
    std::vector<int> times;
    for (const auto& file : replaysOn(desk.folder, shelf))
        times.push_back(replay::readReplay(file).claim.ticks);
    return times;
}

replay::Player playerOf(const Run& run) {
    return {gameRules(), std::make_shared<const replay::Replay>(replay::parseReplay(replayJsonOf(run), "r"))};
}

} // namespace

TEST_CASE_FIXTURE(Desk, "the last ten races are kept, the newest first, and the best beyond them") {
    const int best = recordedRun(sprintOn("Dash"), 0).state.tick;
    put(folderOf(folder, Shelf::Recent) / "notes.txt", "mine");
    for (const int wait : {5, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10})
        shelveReplay(folder, recordedRun(sprintOn("Dash"), wait), notices);
    const std::vector<int> recent = timesOn(*this, Shelf::Recent);
    CHECK(recent.size() == 10);
    CHECK(recent.front() == best + 10);
    CHECK(recent.back() == best + 1);
    CHECK(timesOn(*this, Shelf::Best) == std::vector{best});
    CHECK(readBytes(folderOf(folder, Shelf::Recent) / "notes.txt") == "mine");
    CHECK(takeNotices() == "");
}

TEST_CASE_FIXTURE(Desk,
                  "a best is a person's, for one mode and road, and one under other rules is not lost") {
    Run scripted = recordedRun(sprintOn("Dash"), 0);
    scripted.peopleOnly[0] = false;
    shelveReplay(folder, scripted, notices);
    CHECK(timesOn(*this, Shelf::Best).empty());

    shelveReplay(folder, recordedRun(sprintOn("Dash"), 0), notices);
    shelveReplay(folder, recordedRun(sprintOn("Dash", Mode::Versus), 9), notices);
    CHECK(timesOn(*this, Shelf::Best).size() == 2);
    race::Rules changed = gameRules();
    changed.tuning.hp = 3;
    shelveReplay(folder, recordedRun(sprintOn("Dash"), 50, changed), notices);
    CHECK(timesOn(*this, Shelf::Best).size() == 3);
}

TEST_CASE_FIXTURE(Desk, "a replay is kept byte for byte, once, and its track's name is no part of the path") {
    const std::string text = replayJsonOf(recordedRun(sprintOn("../../away"), 0));
    const auto file = keepReplay(folder, replay::parseReplay(text, "r"), text);
    keepReplay(folder, replay::parseReplay(text, "r"), text);
    CHECK(replaysOn(folder, Shelf::Kept) == std::vector{file});
    CHECK_FALSE(test::contains(file.string(), "away"));
    CHECK(readBytes(file) == text);
}

TEST_CASE_FIXTURE(Desk,
                  "a high score leads to its replay through a change of name, until it leaves the table") {
    const ScoreTable table{Mode::Obstacle};
    const Run run = recordedRun({.mode = Mode::Obstacle}, 0);
    REQUIRE(enterScore(*this, run, "Lan"));
    REQUIRE(renameScore(folder, table, readScores(folder, Mode::Obstacle, notices).at(0), "Mai", notices));
    const ScoreRow row = readScores(folder, Mode::Obstacle, notices).at(0);
    const replay::Replay recorded = replay::readReplay(replayOfScore(folder, table, row).value());
    CHECK(verify(recorded, gameRules()).holds());
    CHECK(recorded.claim.cars[0].score == row.score);

    // The same run, reloaded, does better and takes its row's place.
    ScoreRow better = row;
    ++better.score;
    addScore(folder, table, run, 0, better, notices);
    CHECK(replayOfScore(folder, table, better));
    CHECK_FALSE(replayOfScore(folder, table, row));
    CHECK_FALSE(replayOfScore(formatOneFolder(), table,
                              readScores(formatOneFolder(), Mode::Obstacle, notices).at(0)));
}

TEST_CASE("any car of a replay becomes a ghost that names its road and rules") {
    race::RaceSetup duel = sprintOn("Dash", Mode::Bot);
    duel.drivers[1] = race::Bot{};
    const Run run = recordedRun(duel, 100);
    REQUIRE(run.state.outcome == race::Outcome::SecondWins);

    const GhostRace winner = ghostRaceOf(playerOf(run), 1, gameRules());
    CHECK(winner.setup.mode == Mode::Trial);
    CHECK(winner.ghost.model == run.state.cars[1].model.name);
    CHECK(winner.ghost.ticks == run.state.tick);
    CHECK(winner.ghost.road == run.state.road.lap(0).digest());
    CHECK(winner.ghost.rules == rulesDigest(gameRules()));

    const Ghost loser = ghostRaceOf(playerOf(run), 0, gameRules()).ghost;
    CHECK((loser.positionAt(100).distance == 0));
    CHECK(loser.ticks > run.state.tick);
    CHECK((abs(loser.positionAt(loser.ticks).distance - 100) < 2));
}

TEST_CASE_FIXTURE(Desk, "a stage's ghost keeps the road and the rules that it was set on") {
    Ghost ghost = ghostWinningIn(700);
    ghost.road = 0xfedcba9876543210U;
    ghost.rules = 7;
    recordStageWin(folder, 1, ghost, notices);
    CHECK(loadGhost(folder, 1, notices) == ghost);
}

} // namespace pothole::storage
