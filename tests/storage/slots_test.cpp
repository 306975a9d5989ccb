#include "desk.hpp"

#include <sys/stat.h>

namespace pothole::storage {
namespace {

std::string problemWith(const std::string& saveText) {
    const Desk desk;
    desk.put(desk.folder.slot(1), saveText);
    const Slot slot = readSlot(desk.folder, 1, gameRules());
    CHECK(slot.saved.has_value() == slot.problem.empty());
    return slot.problem;
}

} // namespace

TEST_CASE("a slot is empty, then holds its latest race, then is empty again") {
    Desk desk;
    CHECK(readSlot(desk.folder, 1, gameRules()).isEmpty());
    const Run tour = runIn(formatOneFolder(), autosaveSlot);
    writeSlot(desk.folder, 1, runIn(formatOneFolder(), 3), gameRules(), desk.notices);
    writeSlot(desk.folder, 1, tour, gameRules(), desk.notices);
    CHECK(runIn(desk.folder, 1) == tour);
    CHECK(desk.takeNotices().empty());
    deleteSlot(desk.folder, 1);
    CHECK(readSlot(desk.folder, 1, gameRules()).isEmpty());
    CHECK_NOTHROW(deleteSlot(desk.folder, 1));
}

TEST_CASE("a bad save is named with its field and cause") {
    const std::string good = readBytes(formatOneFolder().slot(autosaveSlot));
    CHECK_CONTAINS(problemWith(""), "slot-1.json: the file is empty");
    CHECK_CONTAINS(problemWith(good.substr(0, 500)), "slot-1.json: not valid JSON: line ");
    CHECK_CONTAINS(problemWith(readBytes(formatOneFolder().settings())), "\"saved_at\" is missing");
    CHECK_CONTAINS(problemWith(withValue(good, "format", "99")), "format 99 comes from a newer version");
    CHECK_CONTAINS(problemWith(withValue(good, "hp", "-1")),
                   "race.cars[0].hp: must be a whole number from 0");
    CHECK_CONTAINS(problemWith(withValue(good, "tour_stage", "13")), "tour_stage: must be a whole number");
    CHECK_CONTAINS(problemWith(withValue(good, "tour_stage", "2")), "tour_stage: a stage of the Tour is");
    CHECK_CONTAINS(problemWith(replaced(good, "\"lanes\": [", "\"lanes\": [0, ")),
                   "recording.lanes: must have");

    const std::string unknownCar = problemWith(withValue(good, "name", "\"tractor\""));
    CHECK_CONTAINS(unknownCar, "race.cars[0].model.name: must be comet, ");
    CHECK_CONTAINS(unknownCar, "not \"tractor\"");
}

TEST_CASE("the texts in an edited save come back fit to look up and to show") {
    const Desk desk;
    const std::string text = withValue(readBytes(formatOneFolder().slot(3)), "name", "\" HORNET\"");
    desk.put(desk.folder.slot(1), withValue(text, "track_name", R"("a\u001bb")"));
    CHECK(runIn(desk.folder, 1).state.cars[0].model.name == "hornet");
    CHECK(runIn(desk.folder, 1).state.trackName == "a b");
}

TEST_CASE("saving over an unreadable slot keeps the old file under a name that says why") {
    Desk desk;
    const Run run = runIn(formatOneFolder(), 3);
    const std::vector<std::pair<std::string, std::string>> cases{{"first mishap", "slot-1.damaged.json"},
                                                                 {"second mishap", "slot-1.damaged-2.json"},
                                                                 {R"({"format": 99})", "slot-1.newer.json"}};
    for (const auto& [text, keptName] : cases) {
        desk.put(desk.folder.slot(1), text);
        writeSlot(desk.folder, 1, run, gameRules(), desk.notices);
        CHECK_CONTAINS(desk.takeNotices(), "; the file is kept as " + keptName);
        CHECK(runIn(desk.folder, 1) == run);
    }
    for (const auto& [text, keptName] : cases)
        CHECK(readBytes(desk.folder.root / "saves" / keptName) == text);
}

#ifndef _WIN32
TEST_CASE("a folder or a pipe in a file's place is a problem, not a hang") {
    Desk desk;
    create_directories(desk.folder.slot(1));
    REQUIRE(mkfifo(desk.folder.slot(2).c_str(), 0600) == 0);
    REQUIRE(mkfifo(desk.folder.settings().c_str(), 0600) == 0);
    for (const int slot : {1, 2}) {
        CHECK_CONTAINS(readSlot(desk.folder, slot, gameRules()).problem, "not an ordinary file");
    }
    CHECK(loadSettings(desk.folder, desk.notices) == Settings{});
    CHECK_CONTAINS(desk.takeNotices(), "settings.json: cannot be read: it is not an ordinary file");
}
#endif

TEST_CASE("a race that would not load again never replaces a good save") {
    Desk desk;
    const Run good = runIn(formatOneFolder(), 3);
    writeSlot(desk.folder, 1, good, gameRules(), desk.notices);
    Run bad = good;
    bad.state.cars[0].tally.contacts = race::maxTicks + 1; // An edited save can get there.
    CHECK_CONTAINS(errorOf([&] { writeSlot(desk.folder, 1, bad, gameRules(), desk.notices); }),
                   "slot-1.json: cannot be written: race.cars[0].tally.contacts");
    CHECK(runIn(desk.folder, 1) == good);
}

} // namespace pothole::storage
