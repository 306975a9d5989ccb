#include "desktop.hpp"

#include <csignal>

namespace pothole::test {
namespace {

/// A saved race that is past its countdown, so that leaving it must write the autosave.
struct RaceUnderWay : Desktop {
    RaceUnderWay() {
        const std::string save = file("start.json");
        output({"sim", "--ticks", "500", "--save", save});
        launch({"race", "--load", save}, programPath(), "null").readLineWith("screen race");
    }

    bool hasAutosave() const {
        const std::string autosave = base::pathText(folder.path() / "saves" / "autosave.json");
        return contains(run({"sim", "--load", autosave, "--ticks", "0"}).out, "unfinished");
    }
};

} // namespace

TEST_CASE_FIXTURE(RaceUnderWay, "losing the X server saves the race and ends cleanly, with sound playing") {
    // A key has been handled, so the main loop is running.
    xdotool({"key", "F12"});
    waitUntil("a screenshot", [&] { return exists(folder.path() / "screenshots"); });
    SUBCASE("alone") {
        stopServer();
        CHECK(game().wait() == 0);
        CHECK(game().errors() == "pothole: the connection to the display was lost\n");
    }
    SUBCASE("together with SIGTERM, as at a logout") {
        game().signal(SIGSTOP);
        stopServer();
        game().signal(SIGTERM);
        game().signal(SIGCONT);
        CHECK(game().wait() == 0);
    }
    CHECK(hasAutosave());
}

TEST_CASE_FIXTURE(RaceUnderWay, "the game goes on when nobody reads its list of screens") {
    game().closeOutput();
    xdotool({"key", "Escape", "key", "F12"});
    waitUntil("a screenshot of the pause",
              [&] { return exists(folder.path() / "screenshots") || !game().isRunning(); });
    game().signal(SIGTERM);
    CHECK(game().wait() == 0);
    CHECK_MESSAGE(game().errors().empty(), game().errors());
    CHECK(hasAutosave());
}

} // namespace pothole::test
