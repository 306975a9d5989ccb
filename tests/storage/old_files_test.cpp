#include "desk.hpp"
#include "pothole/base/text.hpp"
#include "storage/achievements.hpp"
#include "storage/best_times.hpp"
#include "storage/recent_servers.hpp"

// The files in format-1/ and version-2/ stand for those that players have. They are never regenerated:
// when one of these tests fails, give the new field a default, or raise the format number and go on reading
// the old one.
namespace pothole::storage {
namespace {

std::vector<std::string> keysAndValues(std::string json) {
    std::ranges::replace_if(json, [](char c) { return test::contains("{}[],", {&c, 1}); }, ' ');
    const auto pieces = base::words(json);
    return {pieces.begin(), pieces.end()};
}

/// All that the old file said must still be there, in order. A later release may add to it.
void checkNothingLost(const std::filesystem::path& oldFile, const std::string& rewritten) {
    const std::vector<std::string> now = keysAndValues(rewritten);
    std::string before = withValue(readBytes(oldFile), "format", "");
    if (test::contains(before, "saved_at")) before = withValue(before, "saved_at", "");
    auto next = now.begin();
    for (const std::string& piece : keysAndValues(before)) {
        next = std::find(next, now.end(), piece);
        if (next++ == now.end()) FAIL(oldFile, " has lost ", piece);
    }
    CHECK(rewritten.starts_with("{\n  \"format\": "));
}

DataFolder versionTwoFolder() {
    return {test::sourceFolder() / "tests" / "storage" / "version-2"};
}

} // namespace

TEST_CASE("format 1: the saves of every mode and of the Tour open whole, and run on") {
    const Desk desk;
    for (const int slot : {autosaveSlot, 1, 2, 3}) {
        Run run = runIn(formatOneFolder(), slot);
        writeSave(desk.folder.slot(slot), run);
        checkNothingLost(formatOneFolder().slot(slot), readBytes(desk.folder.slot(slot)));
        const int before = run.state.cars.back().distance.whole();
        driveOn(run.state, 100);
        CHECK(run.state.cars.back().distance.whole() > before);
    }
    CHECK(runIn(formatOneFolder(), 1).state.traffic.size() >= 2);
    CHECK(std::get<race::Bot>(runIn(formatOneFolder(), 2).state.drivers[1]).rank == race::BotRank::Ace);
    CHECK(runIn(formatOneFolder(), 3).state.trackName == "Đồi cát");
    const SavedRace tour = readSave(formatOneFolder().slot(autosaveSlot), gameRules());
    CHECK(tour.savedAt.starts_with("2026-12-25 "));
    CHECK(tour.run.tourStage == 1);
    CHECK(tour.run.recording.value().ticks == 1203);
}

TEST_CASE("format 1: progress and its ghost open whole") {
    Desk desk;
    const Ghost ghost = loadGhost(formatOneFolder(), 1, desk.notices).value();
    CHECK(loadProgress(formatOneFolder(), desk.notices) == Progress{{{1, 8669}}, 23});
    CHECK(ghost.tickAt(4800) == 8669);
    recordStageWin(desk.folder, 1, ghost, desk.notices);
    checkNothingLost(formatOneFolder().ghost(1), readBytes(desk.folder.ghost(1)));
    CHECK(desk.takeNotices().empty());
}

TEST_CASE("version 2: achievements open whole") {
    Desk desk;
    const DataFolder frozen = versionTwoFolder();
    const Achievements earned = loadAchievements(frozen, desk.notices);
    CHECK(earned.medals.size() == 26);
    CHECK(earned.medalIn(12, MedalEvent::Race) == race::Medal::Gold);
    CHECK(earned.medalIn(1, MedalEvent::Trial) == race::Medal::Silver);
    CHECK(earned.medalIn(5, MedalEvent::Duel) == race::Medal::Gold);
    CHECK(earned.trophyOf("lotus") == race::Medal::Gold);
    CHECK(earned.has(Feat::Summit));
    CHECK(earned.journey[Figure::Metres] == 205'420);
    recordAchievements(desk.folder, earned, desk.notices);
    checkNothingLost(frozen.root / "saves" / "achievements.json",
                     readBytes(desk.folder.root / "saves" / "achievements.json"));
    CHECK(desk.takeNotices().empty());
}

TEST_CASE("format 1: settings open whole") {
    Desk desk;
    const Settings settings = loadSettings(formatOneFolder(), desk.notices);
    CHECK(settings.display.height == 1080);
    CHECK(settings.players[0].keys[Control::Turbo] == std::vector<std::string>{"Q", "E"});
    saveSettings(desk.folder, settings, desk.notices);
    checkNothingLost(formatOneFolder().settings(), readBytes(desk.folder.settings()));
    CHECK(desk.takeNotices().empty());
}

TEST_CASE("format 1: a track opens whole") {
    const auto file = formatOneFolder().tracks() / "dunes.json";
    Notices warnings;
    checkNothingLost(file, race::trackJson(race::readTrack(file, warnings)));
    CHECK(warnings.empty());
}

TEST_CASE("format 1: the score tables open whole, and still know which run entered which row") {
    Notices notices;
    for (const Mode mode : {Mode::Obstacle, Mode::Bot, Mode::Versus})
        CHECK(readScores(formatOneFolder(), mode, notices).size() == 3);
    CHECK(readScores(formatOneFolder(), Mode::Bot, notices)[1] ==
          ScoreRow{"Ngọc Anh", 27466, 4.8_fx, 83.44_fx, 1, "comet", "2026-12-25"});
    CHECK(notices.empty());

    Run run = finishedRun(Mode::Bot, 27466);
    CHECK(qualifyingRow(formatOneFolder(), run, 0));
    run.id = "473d05388507978f";
    CHECK_FALSE(qualifyingRow(formatOneFolder(), run, 0));
}

TEST_CASE("version 2: a cup and a race of the Tour open whole, and run on") {
    const Desk desk;
    for (const int slot : {autosaveSlot, 1}) {
        Run run = runIn(versionTwoFolder(), slot);
        writeSave(desk.folder.slot(slot), run);
        checkNothingLost(versionTwoFolder().slot(slot), readBytes(desk.folder.slot(slot)));
        const int before = run.state.cars.back().distance.whole();
        driveOn(run.state, 300);
        CHECK(run.state.cars.back().distance.whole() > before);
    }
    CHECK(runIn(versionTwoFolder(), 1).cupRacesDone() == 1);
    CHECK(runIn(versionTwoFolder(), autosaveSlot).tourStage == 2);
}

TEST_CASE("version 2: a best time opens whole") {
    Desk desk;
    const std::filesystem::path file = "saves/trials/circuit-1.json";
    const TrialTerms terms{0x9c050cd13308d811, 0xc3056de14d6745dd, 3};
    const BestTime best = loadBestTime({versionTwoFolder().root / file, terms}, desk.notices).value();
    CHECK(best.terms == terms);
    CHECK(best.date == "2026-12-30");
    CHECK(best.ghost.ticks == 30183);
    recordBestTime({desk.folder.root / file, terms}, best.ghost, desk.notices);
    CHECK(withValue(readBytes(desk.folder.root / file), "date", "0") ==
          withValue(readBytes(versionTwoFolder().root / file), "date", "0"));
    CHECK(desk.takeNotices().empty());
}

TEST_CASE("version 2: settings, recent servers and a circuit's scores open whole") {
    Desk desk;
    const DataFolder frozen = versionTwoFolder();
    saveSettings(desk.folder, loadSettings(frozen, desk.notices), desk.notices);
    checkNothingLost(frozen.settings(), readBytes(desk.folder.settings()));
    CHECK(loadRecentServers(frozen, desk.notices) ==
          std::vector<RecentServer>{{"127.0.0.1:7655", "KXQT", 2}});
    const ScoreEntry entry =
        readEntries(frozen, {.mode = Mode::Pack, .circuit = race::CircuitChoice{1}}, desk.notices).at(0);
    CHECK(entry.row == ScoreRow{"Player 1", 31481, 5.58_fx, 102.42_fx, 1, "comet", "2026-12-30"});
    CHECK(entry.details);
    CHECK(desk.takeNotices().empty());
}

} // namespace pothole::storage
