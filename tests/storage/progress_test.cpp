#include "desk.hpp"
#include "pothole/race/state.hpp"

namespace pothole::storage {
namespace {

/// Half a metre and a hundredth of a lane each tick.
Ghost steadyGhost(int ticks) {
    Ghost ghost;
    race::Car car{.model = {.name = "gecko"}};
    for (int tick = 0; tick <= ticks; ++tick) {
        car.distance = 0.5_fx * tick;
        car.side.lane = 0.01_fx * (tick % 100);
        ghost.record(tick, car);
    }
    return ghost;
}

} // namespace

TEST_CASE_FIXTURE(Desk, "a win opens the next stage, and only a better one replaces its time and ghost") {
    CHECK_FALSE(loadProgress(folder, notices).isOpen(2));
    CHECK(recordStageWin(folder, 1, ghostWinningIn(9000), notices).isOpen(2));
    CHECK(recordStageWin(folder, 1, ghostWinningIn(9500), notices).bestTicks(1) == 9000);
    CHECK(loadGhost(folder, 1, notices) == ghostWinningIn(9000));
    recordStageWin(folder, 1, ghostWinningIn(8000), notices);
    CHECK(loadGhost(folder, 1, notices) == ghostWinningIn(8000));

    for (const int shots : {30, 20, 25}) recordPlaneHunt(folder, shots, notices);
    CHECK(loadProgress(folder, notices) == Progress{{{1, 8000}}, 20});
    CHECK(notices.empty());
}

TEST_CASE_FIXTURE(Desk, "a stage's best time names its road and rules, and outlasts them") {
    Ghost first = ghostWinningIn(8000);
    first.road = 0x3f9c0a51d27be604;
    first.rules = 0xa81d44c09e73f2b5;
    Ghost onNewRoad = ghostWinningIn(9000);
    onNewRoad.road = 7;
    onNewRoad.rules = 8;
    recordStageWin(folder, 1, first, notices);
    recordStageWin(folder, 1, onNewRoad, notices);
    CHECK(loadProgress(folder, notices).stagesWon.at(0) == StageRecord{1, 8000, first.road, first.rules});
    CHECK(loadGhost(folder, 1, notices) == onNewRoad);
    CHECK(notices.empty());
}

TEST_CASE_FIXTURE(Desk, "damaged progress is kept, and does not take the best ghost with it") {
    recordStageWin(folder, 1, ghostWinningIn(8000), notices);
    put(folder.progress(),
        R"({"stages_won": [{"stage": 1, "best_ticks": 5}, {"stage": 1, "best_ticks": 6}]})");
    CHECK(loadProgress(folder, notices) == Progress{});
    CHECK_CONTAINS(takeNotices(), "progress.json: stages_won: a stage is listed twice");

    CHECK(recordStageWin(folder, 1, ghostWinningIn(9000), notices).bestTicks(1) == 9000);
    CHECK_CONTAINS(takeNotices(), "kept as progress.damaged.json");
    CHECK(loadGhost(folder, 1, notices) == ghostWinningIn(8000));
}

TEST_CASE_FIXTURE(Desk, "a damaged ghost is named, and kept when a new one takes its place") {
    put(folder.ghost(2), R"({"model": "comet", "ticks": 1, "distances": [], "lanes": []})");
    CHECK_FALSE(loadGhost(folder, 2, notices));
    CHECK_CONTAINS(takeNotices(), "stage-2.json: the ghost has not driven yet");
    recordStageWin(folder, 2, ghostWinningIn(9000), notices);
    CHECK_CONTAINS(takeNotices(), "kept as stage-2.damaged.json");
    CHECK(loadGhost(folder, 2, notices) == ghostWinningIn(9000));
}

TEST_CASE_FIXTURE(Desk, "a win counts even if its ghost cannot be written") {
    put(folder.ghost(1).parent_path(), "a file where the folder should be");
    recordStageWin(folder, 1, ghostWinningIn(9000), notices);
    CHECK_CONTAINS(takeNotices(), "stage-1.json: cannot be written");
    CHECK(loadProgress(folder, notices).bestTicks(1) == 9000);
}

TEST_CASE("a ghost is where the car was, between its samples too, and rolls on past the end") {
    const Ghost ghost = steadyGhost(23);
    CHECK(ghost.model == "gecko");
    CHECK(ghost.ticks == 23);
    CHECK(ghost.positionAt(7.5_fx) == Ghost::Sample{3.75_fx, 0.075_fx});
    CHECK(ghost.positionAt(-4) == Ghost::Sample{0, 0});
    CHECK(ghost.positionAt(101) == Ghost::Sample{50.5_fx, 0.2_fx});
    CHECK(ghost.positionAt(race::maxTicks).distance.whole() == race::maxTicks / 2);

    CHECK(ghost.tickAt(0) == 0);
    CHECK(ghost.tickAt(3.2_fx) == 7);
    CHECK(ghost.tickAt(11.5_fx) == 23);
    CHECK_FALSE(ghost.tickAt(11.6_fx));
}

TEST_CASE("recording a tick again, as after loading a save, adds nothing") {
    Ghost ghost = steadyGhost(20);
    ghost.record(20, {.model = {.name = "gecko"}, .distance = 10});
    CHECK(ghost == steadyGhost(20));
}

TEST_CASE_FIXTURE(Desk, "a ghost stops growing after half an hour, but keeps its time and can be stored") {
    const Ghost ghost = steadyGhost(200'000);
    CHECK(ghost.samples.back().distance.whole() == 90'000);
    CHECK(recordStageWin(folder, 1, ghost, notices).bestTicks(1) == 200'000);
    CHECK(loadGhost(folder, 1, notices) == ghost);
}

} // namespace pothole::storage
