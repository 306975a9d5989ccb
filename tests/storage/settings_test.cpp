#include "desk.hpp"

namespace pothole::storage {

TEST_CASE_FIXTURE(Desk, "a first run has the default settings, says nothing and writes nothing") {
    CHECK(loadSettings(folder, notices) == Settings{});
    CHECK(loadProgress(folder, notices) == Progress{});
    CHECK_FALSE(loadGhost(folder, 1, notices));
    CHECK(readScores(folder, Mode::Bot, notices).empty());
    CHECK(notices.empty());
    CHECK(is_empty(folder.root));
}

TEST_CASE_FIXTURE(Desk, "absent settings keep their defaults, and unknown ones are pointed out") {
    put(folder.settings(), R"({"Language": " VI", "display": {"fullscreen": true}, "musik_volume": 2,
                               "players": [{"name": "=1+1", "car": "Gecko", "keys": {"left": ["J"]}}]})");
    Settings expected{.language = "vi", .display = {.fullscreen = true}};
    expected.players[0].car = "gecko";
    expected.players[0].keys[Control::Left] = {"J"};
    CHECK(loadSettings(folder, notices) == expected);
    CHECK_CONTAINS(takeNotices(), "settings.json: musik_volume: unknown key");
}

TEST_CASE_FIXTURE(Desk, "a window that was forced too small does not spoil the settings") {
    saveSettings(folder, {.musicVolume = 1, .display = {.width = 300, .height = 200}}, notices);
    CHECK(loadSettings(folder, notices) ==
          Settings{.musicVolume = 1, .display = {.width = 640, .height = 480}});
}

TEST_CASE_FIXTURE(Desk, "damaged settings are named, give the defaults, and are kept when replaced") {
    const std::string damaged = R"({"format": 1, "music_volume": 11})";
    put(folder.settings(), damaged);
    CHECK(loadSettings(folder, notices) == Settings{});
    CHECK_CONTAINS(takeNotices(), "settings.json: music_volume: must be a whole number from 0 to 10, not 11");
    CHECK(readBytes(folder.settings()) == damaged);

    saveSettings(folder, {.musicVolume = 2}, notices);
    CHECK_CONTAINS(takeNotices(), "not 11; the file is kept as settings.damaged.json");
    CHECK(readBytes(folder.root / "saves/settings.damaged.json") == damaged);
    CHECK(loadSettings(folder, notices).musicVolume == 2);
}

TEST_CASE_FIXTURE(Desk, "a newer release's settings stay in place, and this one keeps its own beside them") {
    const std::string newer = R"({"format": 99, "music_volume": "loud"})";
    put(folder.settings(), newer);
    saveSettings(folder, {.musicVolume = 2}, notices);
    CHECK(loadSettings(folder, notices).musicVolume == 2);
    const std::string told = takeNotices();
    CHECK_CONTAINS(told, "settings.json: format 99 comes from a newer version");
    CHECK_CONTAINS(told, "this version uses settings.format-1.json");
    CHECK(readBytes(folder.settings()) == newer);
}

} // namespace pothole::storage
