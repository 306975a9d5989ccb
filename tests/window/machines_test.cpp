#include "desktop.hpp"

#include <fmt/format.h>

#include <csignal>
#include <fstream>
#include <thread>

namespace pothole::test {
namespace {

struct Machine : Desktop {
    using Desktop::Desktop;

    /// The active window's place and size.
    std::string geometry() const { return tool("xdotool", {"getactivewindow", "getwindowgeometry"}); }

    std::string waitForGeometry(std::string_view part) const {
        std::string found;
        waitUntil(part, [&] { return contains(found = geometry(), part); });
        return found;
    }

    /// Only a car that is driven gets to the end of this.
    void startSprint() {
        const std::string track = file("sprint.json", R"({"laps": 1, "sections": [{"length": 100}]})");
        launch({"race", "--mode", "trial", "--track", track}).readLineWith("screen race");
    }
};

// X's numbers for the keys at these places on a US keyboard.
constexpr const char* placeOfW = "25";
constexpr const char* placeOfS = "39";

} // namespace

TEST_CASE("full screen on a server that lists no modes gives a window") {
    Machine machine({"-extension", "RANDR"});
    machine.launch({"--fullscreen"});
    machine.expect("menu");
    CHECK(machine.screenshot().width == 640);
    machine.xdotool({"key", "F11", "F11"});
    machine.press("Return", "modes");
}

TEST_CASE_FIXTURE(Machine, "full screen leaves a 144 Hz monitor as it is") {
    SUBCASE("with a window manager") {
        startWindowManager();
    }
    SUBCASE("without one") {}
    tool("xrandr", {"--newmode", "fast", "100", "800", "810", "820", "830", "600", "610", "620", "836"});
    tool("xrandr", {"--addmode", "screen", "fast"});
    tool("xrandr", {"--output", "screen", "--mode", "fast"});
    const std::string before = tool("xrandr", {});
    REQUIRE(contains(before, "144.12*"));
    launch({"--fullscreen"});
    expect("menu");
    waitUntil("full screen", [&] { return screenshot().width == 800; });
    CHECK(tool("xrandr", {}) == before);
}

TEST_CASE_FIXTURE(Machine, "a stored size that is too large leaves room for the title bar") {
    file("saves/settings.json", R"({"format": 1, "display": {"width": 1920, "height": 1440}})");
    startWindowManager();
    choosesSize = true;
    launch({});
    expect("menu");
    CHECK_CONTAINS(waitForGeometry("Geometry"), "746x560");
}

TEST_CASE_FIXTURE(Machine, "F11 twice leaves the window where it was, and maximised if it was") {
    startWindowManager();
    launch({});
    expect("menu");
    waitForGeometry("640x480");
    const auto goThereAndBack = [&](const std::string& before) {
        xdotool({"key", "F11"});
        waitForGeometry("800x600");
        xdotool({"key", "F11"});
        CHECK(waitForGeometry(before) == before);
    };
    const std::string centred = geometry();
    tool("wmctrl", {"-r", ":ACTIVE:", "-e", "0,13,17,-1,-1"});
    waitUntil("the move", [&] { return geometry() != centred; });
    const std::string moved = geometry();
    goThereAndBack(moved);

    tool("wmctrl", {"-r", ":ACTIVE:", "-b", "add,maximized_vert,maximized_horz"});
    goThereAndBack(waitForGeometry("800x5"));
    tool("wmctrl", {"-r", ":ACTIVE:", "-b", "remove,maximized_vert,maximized_horz"});
    CHECK(waitForGeometry("640x480") == moved);
}

TEST_CASE_FIXTURE(Machine, "a throttle that is held through F11 and a change of focus still drives") {
    startWindowManager();
    startSprint();
    waitForGeometry("640x480");
    xdotool({"keydown", placeOfW});
    press("F11", "pause");
    waitForGeometry("800x600");
    const std::string window = std::string(base::trim(tool("xdotool", {"getactivewindow"})));
    xdotool({"windowminimize", "--sync", window, "windowactivate", "--sync", window});
    press("Return", "race");
    game().readLineWith("screen results");
}

TEST_CASE_FIXTURE(Machine, "keys go by their place on any layout") {
    launch({});
    expect("menu");
    for (const char* layout : {"ru", "fr"}) {
        // The keyboard that xdotool types on takes its layout only once it has been used.
        xdotool({"key", "Shift_L"});
        tool("setxkbmap", {layout});
        xdotool({"key", placeOfS, placeOfS, placeOfS, placeOfW});
        press("Return", "editor-start");
        press("Escape", "menu");
        xdotool({"key", placeOfW, placeOfW});
    }
}

TEST_CASE_FIXTURE(Machine, "scrolling sideways moves nothing") {
    launch({});
    expect("menu");
    xdotool({"click", "7"});
    press("Return", "modes");
}

#ifdef POTHOLE_OPENAL

TEST_CASE_FIXTURE(Machine, "when the sound device goes, the music is no longer decoded") {
    // OpenAL's file writer is the device, and it goes when nobody reads its pipe any more.
    const std::string pipe = base::pathText(folder.path() / "loudspeaker");
    tool("mkfifo", {pipe});
    Process listener("wc", {"--bytes", pipe});
    environment["ALSOFT_CONF"] = file("alsoft.conf", "[wave]\nfile=" + pipe + "\n");
    launch({}, programPath(), "wave");
    expect("menu");
    screenshot();
    listener.signal(SIGTERM);

    const auto bytesRead = [&] {
        std::string line;
        std::getline(std::ifstream(fmt::format("/proc/{}/io", game().id())), line);
        REQUIRE(line.starts_with("rchar"));
        return line;
    };
    waitUntil("a second without reading", [&] {
        const std::string before = bytesRead();
        std::this_thread::sleep_for(std::chrono::seconds(1));
        return bytesRead() == before;
    });
    press("Return", "modes");
}

#endif

} // namespace pothole::test
