#include "desktop.hpp"
#include "pothole/audio/sounds.hpp"
#include "pothole/base/folder.hpp"
#include "pothole/platform/image.hpp"

#include <csignal>
#include <set>

namespace pothole::test {

TEST_CASE_FIXTURE(Desktop, "without a display, a command that needs one says so in one line") {
    const auto checkCommands = [&](const std::optional<std::string>& name) {
        for (Arguments arguments : {Arguments{}, {"race"}, {"open", "scores"}, {"bench"}}) {
            arguments.insert(arguments.end(), {"--mute", "--data-dir", base::pathText(folder.path())});
            checkRefusal(runProgram(arguments, "", {{"DISPLAY", name}}), 1, "no display");
        }
    };
    checkCommands(std::nullopt);
    stopServer();
    checkCommands(display());
}

TEST_CASE_FIXTURE(Desktop, "closing the window or its terminal during a race writes the autosave") {
    startWindowManager();
    launch({"race", "--mode", "obstacle", "--level", "3"}).readLineWith("screen race");
    waitUntil("the window", [&] { return contains(tool("wmctrl", {"-l"}), "Pothole Rally"); });
    SUBCASE("the window") {
        tool("wmctrl", {"-c", "Pothole Rally"});
    }
    SUBCASE("the terminal") {
        xdotool({"key", "Escape"});
        game().readLineWith("screen pause");
        game().signal(SIGHUP);
    }
    CHECK(game().wait() == 0);
    CHECK_MESSAGE(game().errors().empty(), game().errors());
    const std::string autosave = base::pathText(folder.path() / "saves" / "autosave.json");
    CHECK_CONTAINS(output({"sim", "--load", autosave, "--ticks", "0"}), "unfinished");
}

TEST_CASE_FIXTURE(Desktop, "F12 saves a picture of the window, and F11 fills the screen and comes back") {
    startWindowManager();
    const auto waitForActiveWindow = [&](std::string_view size) {
        waitUntil(size,
                  [&] { return contains(tool("xdotool", {"getactivewindow", "getwindowgeometry"}), size); });
    };
    launch({});
    expect("menu");
    waitForActiveWindow("640x480");
    const platform::Image image = screenshot();
    CHECK(image.width == 640);
    CHECK(image.height == 480);
    CHECK(std::set(image.pixels.begin(), image.pixels.end()).size() > 100);

    xdotool({"key", "F11"});
    waitForActiveWindow("800x600");
    CHECK(screenshot().width == 800);
    xdotool({"key", "F11"});
    waitForActiveWindow("640x480");
    CHECK(screenshot().width == 640);
}

TEST_CASE_FIXTURE(Desktop, "a bad asset that is read once the window is open gives status 1 and one line") {
    const std::filesystem::path program = folder.path() / "pothole";
    copy_file(programPath(), program);
    const auto checkLaunch = [&](const std::string& name) {
        const int status = launch({}, program).wait();
        checkRefusal({status, "", game().errors()}, 1, name);
    };
    for (const char* name : {"icon.png", "atlas/sprites.png", "lang/en/game.json"}) {
        damageAsset(name);
        checkLaunch(name);
    }
    for (const auto& sound : {fileOf(audio::Effect::Lap), fileOf(audio::Music::Snow)}) {
        dropAsset("audio" / sound);
        checkLaunch(base::pathText(sound));
    }
}

} // namespace pothole::test
