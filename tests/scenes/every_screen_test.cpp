#include "explorer.hpp"
#include "pothole/base/text.hpp"
#include "proofreader.hpp"

#include <doctest/doctest.h>

namespace pothole::test {

TEST_CASE("exploring the menus finds every screen that `open` knows, and those beyond") {
    std::set<std::string> found;
    for (const Route& route : everyRoute()) found.emplace(base::split(route.stack, '/').back());
    std::set<std::string> wanted{"levels",     "rivals",     "cars",         "race",
                                 "pause",      "save",       "question",     "results",
                                 "text",       "hunt",       "dice-board",   "dice-lobby",
                                 "life_shelf", "life_files", "cup-circuits", "cup-table"};
    for (const std::string_view name : scenes::Game::screenNames()) {
        const Fixture game;
        game.game().open(name);
        wanted.insert(game.screen());
    }
    for (const std::string& screen : wanted) CHECK_MESSAGE(found.contains(screen), screen);
}

TEST_CASE("every screen is reached and left again with keyboard, mouse or pad alone") {
    for (const Route& route : everyRoute()) {
        for (const Device device : everyDevice) {
            INFO(route.stack, " with device ", device);
            const Fixture game;
            furnish(game);
            follow(game, route, device);
            CHECK(stackOf(game) == route.stack);
            CHECK(returnToMainMenu(game, device));
        }
    }
}

TEST_CASE("Backspace never leaves a screen") {
    for (const Route& route : everyRoute()) {
        const Fixture game;
        furnish(game);
        follow(game, route, Device::Keyboard);
        for (int presses = 0; presses < 20; ++presses) {
            game.press(Key::Backspace);
            game.compose("\b");
            REQUIRE(stackOf(game) == route.stack);
        }
    }
}

TEST_CASE("every screen's words fit their places") {
    for (const char* language : {"en", "vi"}) {
        Proofreader reader(language);
        readEveryScreen(reader);
        readMenuStates(reader);
        readRaceStates(reader);
        readPackEndings(reader);
        readTour(reader);
        readReplays(reader);
        readEditor(reader);
        CHECK_MESSAGE(reader.faults().empty(), reader.faults());
        CHECK_MESSAGE(reader.keysNeverSeen().empty(), reader.keysNeverSeen());
    }
}

} // namespace pothole::test
