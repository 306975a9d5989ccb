#include "desktop.hpp"
#include "pothole/base/json_reader.hpp"

#include <csignal>

namespace pothole::test {
namespace {

struct Racer : Desktop {
    /// From the main menu to the screen after the roads, by way of the only track file.
    void chooseTrack(const Arguments& keysToMode, std::string_view thenScreen) {
        launch({});
        expect("menu");
        press("Return", "modes");
        for (const std::string& key : keysToMode) xdotool({"key", key});
        press("Return", "levels");
        xdotool({"key", "Up", "Up"});
        press("Return", thenScreen);
    }

    void endBySignal() {
        game().signal(SIGTERM);
        CHECK(game().wait() == 0);
        CHECK_MESSAGE(game().errors().empty(), game().errors());
    }

    std::string track = file("tracks/sprint.json", R"({"laps": 1, "sections": [{"length": 100}]})");
};

} // namespace

TEST_CASE_FIXTURE(Racer, "real keys drive an obstacle run from the main menu to the results") {
    // Only a car that is driven reaches these.
    file("tracks/sprint.json", R"({"sections": [{"length": 100}], "items": [{"kind": "snow_pile", "at": 10},
        {"kind": "snow_pile", "at": 30}, {"kind": "snow_pile", "at": 50}, {"kind": "snow_pile", "at": 70},
        {"kind": "snow_pile", "at": 90}]})");
    chooseTrack({"Right", "Down"}, "cars");
    press("Return", "race");
    xdotool({"keydown", "Up"});
    expect("results");
    endBySignal();
}

TEST_CASE_FIXTURE(Racer, "a race in the window is recorded, verifies, and opens in the viewer") {
    const std::string replay = file("replay.json");
    launch({"race", "--track", track, "--p1", "ace", "--p2", "0:none", "--record", replay});
    waitUntil("the replay is written", [&] { return !readBytes(base::pathFromText(replay)).empty(); });
    endBySignal();
    const Finished verified = run({"verify", replay});
    CHECK(verified.status == 0);
    CHECK_CONTAINS(verified.out, "p1_wins");

    launch({"replay", replay});
    expect("menu");
    expect("replay");
    press("Escape", "menu");
    endBySignal();
}

TEST_CASE_FIXTURE(Racer, "real keys lead through a race against the bot, and its pause, to the results") {
    chooseTrack({"Right", "Down", "Right"}, "rivals");
    press("Return", "cars");
    press("Return", "race");
    xdotool({"keydown", "w", "key", "BackSpace"});
    press("Escape", "pause");
    press("Return", "race");
    expect("results");
    endBySignal();
}

TEST_CASE_FIXTURE(Racer, "real keys lead two players from the main menu to the results") {
    chooseTrack({"Right", "Down", "Right", "Right"}, "cars");
    xdotool({"key", "space"});
    press("Return", "race");
    xdotool({"keydown", "w", "keydown", "Up"});
    expect("results");
    endBySignal();
}

TEST_CASE_FIXTURE(
    Racer, "four players join, and drive a pack with their keys all at once, from the menu to the podium") {
    file("tracks/sprint.json", R"({"laps": 1, "sections": [{"length": 450}]})");
    chooseTrack({}, "cars");
    xdotool({"key", "Up", "i", "KP_Up", "space", "Return", "h"});
    press("KP_Insert", "race");
    xdotool({"keydown", "w", "keydown", "Up", "keydown", "i", "keydown", "KP_Up"});

    const auto autosave = folder.path() / "saves" / "autosave.json";
    waitUntil("the race is saved", [&] { return std::filesystem::exists(autosave); });
    const auto race = base::JsonValue::parse(readBytes(autosave), "autosave")["race"];
    for (const base::JsonValue& seat : race["player_seats"].elements(4, 4)) {
        const auto car = race["cars"].elements(8, 8)[static_cast<std::size_t>(seat.integer(0, 7))];
        CHECK((car["speed"].number(0, 300) > 50));
    }
    expect("results");
    endBySignal();
}

TEST_CASE_FIXTURE(Racer, "both players' keys count while they are held at once") {
    launch({"race", "--mode", "versus", "--track", track});
    game().readLineWith("screen race");
    xdotool({"keydown", "w", "keydown", "a", "keydown", "Up", "keydown", "Right"});
    const auto cars = base::JsonValue::parse(game().readLineWith("outcome"), "result")["cars"].elements(2, 2);
    for (const base::JsonValue& car : cars) CHECK((car["distance_m"].number(0, 200) > 0));
    CHECK((cars[0]["lane"].number(-3, 3) < -1));
    CHECK((cars[1]["lane"].number(-3, 3) > 1));
}

TEST_CASE_FIXTURE(Racer, "a race in the window ends on the same hash as in sim") {
    file("tracks/sprint.json", R"({"laps": 1, "sections": [{"length": 120, "weather": "rain"}],
        "items": [{"kind": "oil", "at": 30, "lane": -1}, {"kind": "booster", "at": 50, "lane": 1}]})");
    Arguments arguments{
        "sim",  "--track", track, "--car1", "gecko", "--car2", "comet", "--p1", "0:up 150:up+left 170:up",
        "--p2", "ace"};
    const std::string simulated = output(arguments);
    arguments.front() = "race";
    CHECK(launch(arguments).readLineWith("outcome") + "\n" == simulated);
}

TEST_CASE_FIXTURE(Racer, "a game that is killed in mid-race leaves an autosave of some driving") {
    const std::filesystem::path autosave = folder.path() / "saves" / "autosave.json";
    launch({"race", "--mode", "obstacle", "--p1", "ace"}).readLineWith("screen race");
    waitUntil("the autosave", [&] { return exists(autosave); });
    game().signal(SIGKILL);
    const auto saved = base::JsonValue::readFile(autosave, 1'000'000);
    CHECK(saved["race"]["tick"].integer(0, 1'000'000) >= 500);
}

} // namespace pothole::test
