#include "races.hpp"

#include <doctest/doctest.h>

#include <future>

namespace pothole::test {
namespace {

/// Holds up all reading in the background, as a very big file would.
class SlowDisk {
public:
    explicit SlowDisk(const Fixture& fixture) : m_fixture(fixture) {
        fixture.shell().reading.post([ready = m_ready.get_future().share()]() -> ui::WorkQueue::Finish {
            ready.wait();
            return [] {};
        });
    }

    /// Unlike the fixture's own, this does not wait for files.
    void press(Key key) const {
        for (const bool down : {true, false}) m_fixture.shell().handle(platform::KeyEvent{key, down});
    }

    void catchUp() {
        m_ready.set_value();
        m_fixture.waitForFiles();
    }

private:
    const Fixture& m_fixture;
    std::promise<void> m_ready;
};

} // namespace

TEST_CASE_FIXTURE(Fixture, "500 track files are all listed before any is read, and read when chosen") {
    for (int number = 100; number < 600; ++number) {
        folder.write(fmt::format("tracks/{}.json", number),
                     fmt::format(R"({{"name": "Đèo {}", "sections": [{{"length": 500}}]}})", number));
    }
    choose("menu.race");
    moveTo("mode.obstacle");
    SlowDisk disk(*this);
    disk.press(Key::Enter);
    CHECK(labels().size() == 12 + 1 + 500 + 1);
    CHECK(labels()[512] == "599.json");
    for (int page = 0; page < 40; ++page) disk.press(Key::PageDown);
    CHECK(shows("500 / 500"));
    SUBCASE("the names inside them follow") {
        disk.catchUp();
        CHECK(labels()[13] == "Đèo 100");
        CHECK(labels()[512] == "Đèo 599");
    }
    SUBCASE("one can be raced meanwhile") {
        disk.press(Key::Enter);
        disk.press(Key::Enter);
        disk.catchUp();
        CHECK(raceNow(*this).trackName == "Đèo 599");
    }
}

TEST_CASE_FIXTURE(Fixture, "the slots and Continue are offered before their files are read") {
    for (const int slot : {storage::autosaveSlot, 3})
        storage::writeSave(data().slot(slot), runAtTheStart({.level = 5, .seed = 70 + slot}));
    SlowDisk disk(*this);
    game().open("load");
    CHECK(menu().focus() == 2);
    CHECK_FALSE(shows("Mũi Né"));
    SUBCASE("a slot") {
        disk.press(Key::Enter);
        disk.catchUp();
        CHECK(raceNow(*this).seed == 73);
    }
    SUBCASE("Continue") {
        disk.press(Key::Escape);
        CHECK(item("menu.continue").value.empty());
        disk.catchUp();
        CHECK(item("menu.continue").value == "Mũi Né Dunes");
    }
}

TEST_CASE_FIXTURE(Fixture, "300 map files are all listed, and read as they come into view") {
    for (int number = 100; number < 400; ++number)
        folder.write(fmt::format("maps/{}.txt", number), "1 2\n0 1\n");
    game().open("plane");
    CHECK(labels().size() == 2 + 300);
    CHECK(item("399.txt").value.empty());
    press(Key::Up);
    CHECK(item("399.txt").value == "1 × 2");
    press(Key::Enter);
    CHECK(screen() == "hunt");
}

TEST_CASE_FIXTURE(Fixture, "a flood of problems ends with their number") {
    std::string table = "name\tscore\tkm\tseconds\tlevel\tcar\tdate\n";
    for (int row = 0; row < 30; ++row) table += "Lan\tmany\n";
    folder.write("highscores/bot.txt", table);
    choose("menu.records");
    choose("menu.scores");
    CHECK(shell().toasts.unseenProblems().size() == 4);
    CHECK(shell().toasts.unseenProblems().back() == "And 27 more problems");
}

} // namespace pothole::test
