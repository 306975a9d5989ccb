#include "desk.hpp"
#include "pothole/storage/autosave.hpp"

namespace pothole::storage {
namespace {

Run driven(const std::string& id, int seconds) {
    Run run{.state = race::startRace(gameRules(), {}), .id = id};
    run.state.tick = seconds * race::ticksPerSecond;
    return run;
}

struct AutosaveDesk : Desk {
    void save(const std::string& id, int seconds) {
        writeAutosave(folder, driven(id, seconds), gameRules(), notices);
    }

    /// The last race and the one before, each as its id and seconds.
    std::string kept() const {
        std::string text;
        for (const int number : {autosaveSlot, previousAutosaveSlot}) {
            if (const auto saved = readSlot(folder, number, gameRules()).saved)
                text += fmt::format("{}{} ", saved->run.id, saved->run.state.tick / race::ticksPerSecond);
        }
        return text;
    }

    std::string atRiskFrom(const Run& run) const {
        const auto saved = autosaveAtRisk(folder, run, gameRules());
        return saved ? saved->run.id : "";
    }
};

} // namespace

TEST_CASE_FIXTURE(AutosaveDesk, "a race follows itself in the autosave, and the race before it is kept") {
    save("a", 5);
    save("a", 10);
    CHECK(kept() == "a10 ");
    save("b", 5);
    save("b", 8);
    CHECK(kept() == "b8 a10 ");
    save("c", 5);
    CHECK(kept() == "c5 b8 ");
    save("b", 13);
    CHECK(kept() == "b13 c5 ");
}

TEST_CASE_FIXTURE(AutosaveDesk, "an earlier moment of a run does not overwrite a later one") {
    save("a", 100);
    save("a", 20);
    CHECK(kept() == "a20 a100 ");
    dropAutosave(folder, driven("a", 30), gameRules());
    CHECK(kept() == "a100 ");
}

TEST_CASE_FIXTURE(AutosaveDesk, "a long race is not pushed out by shorter ones") {
    save("a", 300);
    CHECK(atRiskFrom(driven("b", 0)).empty());
    save("b", 70);
    CHECK(atRiskFrom(driven("a", 300)).empty());
    CHECK(atRiskFrom(driven("c", 0)) == "b");
    save("c", 5);
    CHECK(kept() == "c5 a300 ");
    save("c", 400);
    CHECK(atRiskFrom(driven("d", 0)) == "a");
    save("d", 5);
    CHECK(kept() == "d5 c400 ");
}

TEST_CASE_FIXTURE(AutosaveDesk, "a race that has not begun replaces only its like") {
    for (const char* id : {"a", "b"}) writeAutosaveIfFree(folder, driven(id, 0), gameRules(), notices);
    CHECK(kept() == "b0 ");
    save("c", 1);
    writeAutosaveIfFree(folder, driven("d", 0), gameRules(), notices);
    CHECK(kept() == "c1 ");
}

TEST_CASE_FIXTURE(AutosaveDesk, "an autosave that cannot be written moves neither race") {
    save("a", 5);
    save("b", 5);
    put(folder.root / "saves/autosave.new.json/in the way", "");
    CHECK_CONTAINS(errorOf([&] { save("c", 5); }), "cannot be written");
    CHECK(kept() == "b5 a5 ");
}

TEST_CASE_FIXTURE(AutosaveDesk, "a damaged earlier autosave is kept aside") {
    save("a", 5);
    put(folder.slot(previousAutosaveSlot), "{");
    save("b", 5);
    CHECK(kept() == "b5 a5 ");
    CHECK_CONTAINS(takeNotices(), "kept as autosave-previous.damaged.json");
}

} // namespace pothole::storage
