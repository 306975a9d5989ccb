#include "outsider.hpp"
#include "pothole/race/report.hpp"
#include "pothole/storage/high_scores.hpp"
#include "pothole/storage/progress.hpp"
#include "pothole/storage/settings.hpp"

namespace outsider {
namespace {

using namespace pothole::storage;

struct Stored {
    test::TempFolder temporary;
    DataFolder folder{temporary.path()};
    Notices notices;
};

} // namespace

TEST_CASE_FIXTURE(Stored, "a run goes through a slot") {
    Run run{startRace(shippedRules(), {.level = 3, .drivers = {Bot{}, Bot{}}}), "id", {true, false}, 3, {}};
    runTo(run.state, 500);
    writeSlot(folder, slotCount, run, shippedRules(), notices);
    const Slot slot = readSlot(folder, slotCount, shippedRules());
    REQUIRE(slot.saved);
    CHECK(slot.saved->run == run);
    CHECK(slot.saved->run.peopleOnly == std::array<bool, 2>{true, false});
    CHECK(stateHash(readSave(folder.slot(8), shippedRules()).run.state) == "513fa83404e249c7");
    deleteSlot(folder, 8);
    CHECK(readSlot(folder, 8, shippedRules()).isEmpty());
    CHECK(notices.empty());
}

TEST_CASE_FIXTURE(Stored, "a finished run enters the high scores") {
    Run run{.state = startRace(shippedRules(), {.mode = Mode::Obstacle}), .id = newRunId()};
    for (Events events; !run.state.isOver();)
        step(run.state, shippedRules(), {{{.accelerate = true}}}, events);
    std::optional<ScoreRow> row = qualifyingRow(folder, run, 0);
    REQUIRE(row);
    row->name = "Ngọc Anh";
    row->date = "2026-12-25";
    CHECK(isValidName(row->name));
    addScore(folder, run, 0, *row, notices);
    CHECK(readScores(folder, Mode::Obstacle, notices).at(0).score == 1040);
    CHECK(scoresJson({{"Lan", 1, 2.5_fx, 3, 4, "comet", "2026-12-25"}}) ==
          R"([{"name":"Lan","score":1,"km":2.5,"seconds":3,"level":4,"car":"comet","date":"2026-12-25"}])");
}

TEST_CASE_FIXTURE(Stored, "progress, ghosts and settings") {
    const Ghost ghost{"comet", 10, {{0, 0}, {2, 1}, {6, 1}}};
    CHECK(recordStageWin(folder, 1, ghost, notices).isOpen(2));
    recordPlaneHunt(folder, 17, notices);
    CHECK(loadProgress(folder, notices) == Progress{{{1, 10}}, 17});
    const auto [distance, lane] = loadGhost(folder, 1, notices).value().positionAt(7.5_fx);
    CHECK((distance == 4 && lane == 1));

    Settings settings{"vi", 3, 4, {800, 600, false, false, 30, Quality::Fast, false, false}};
    settings.players[1] = {"Lan", "gecko", {}, 2, true};
    settings.players[0].keys[Control::Turbo] = {"Space"};
    settings.choices = {Mode::Versus, false, 5, BotRank::Ace, "lan", "127.0.0.1"};
    saveSettings(folder, settings, notices);
    CHECK(loadSettings(folder, notices) == settings);
    CHECK(areNumberedInOrder({Quality::Automatic, Quality::Fast, Quality::Fine}));
    CHECK(areNumberedInOrder(
        {Control::Accelerate, Control::Brake, Control::Left, Control::Right, Control::Turbo}));
    CHECK(notices.empty());
}

} // namespace outsider
