#include "pothole/ui/preferences.hpp"
#include "support/files.hpp"

#include <doctest/doctest.h>

namespace pothole::ui {

TEST_CASE("overrides from the command line count, but are not stored") {
    const test::TempFolder folder;
    const Overrides overrides{"vi", platform::PixelSize{800, 600}, true, 15};
    Preferences preferences({folder.path()}, overrides);
    CHECK(preferences.displayMode() == platform::DisplayMode{{800, 600}, true, false});
    CHECK(preferences.current.language == "vi");
    CHECK(preferences.current.display.frameCap == 15);

    storage::Settings expected;
    SUBCASE("when something else changes") {
        preferences.current.musicVolume = expected.musicVolume = 3;
    }
    SUBCASE("unless the player changes that very setting") {
        preferences.current.language = expected.language = "en";
        preferences.current.display.width = expected.display.width = 900;
        expected.display.height = 600;
    }
    preferences.save();
    CHECK(Preferences({folder.path()}, {}).current == expected);
}

TEST_CASE("settings that cannot be written are reported once for each change") {
    const test::TempFolder folder;
    Preferences preferences({folder.path()}, {});
    folder.write("saves", "a file where the folder should be");
    preferences.current.musicVolume = 3;
    CHECK_CONTAINS(test::errorOf([&] { preferences.save(); }), "saves");
    CHECK_NOTHROW(preferences.save());
}

} // namespace pothole::ui
