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

TEST_CASE("a first start takes a size that suits the screen") {
    using Size = platform::PixelSize;
    for (const auto& [largest, expected] :
         {std::pair(Size{1016, 560}, Size{995, 560}), std::pair(Size{1280, 720}, Size{1280, 720}),
          std::pair(Size{1912, 1000}, Size{1280, 720}), std::pair(Size{3832, 2040}, Size{2560, 1440}),
          std::pair(Size{1072, 1850}, Size{1072, 603}), std::pair(Size{632, 440}, Size{640, 480})}) {
        const test::TempFolder folder;
        Preferences preferences({folder.path()}, {});
        preferences.fitWindow(largest);
        CHECK(preferences.displayMode().size == expected);
    }
}

TEST_CASE("a stored size shrinks to the screen for one run, and one from the command line stays") {
    const test::TempFolder folder;
    folder.write("saves/settings.json", R"({"format": 1, "display": {"width": 2560, "height": 1440}})");
    const auto sizeWithin = [&](platform::PixelSize largest, const Overrides& overrides) {
        Preferences preferences({folder.path()}, overrides);
        preferences.fitWindow(largest);
        --preferences.current.musicVolume;
        preferences.save();
        return preferences.displayMode().size;
    };
    CHECK(sizeWithin({1272, 675}, {}) == platform::PixelSize{1200, 675});
    CHECK(sizeWithin({1272, 675}, {.size = {{1920, 1080}}}) == platform::PixelSize{1920, 1080});
    CHECK(sizeWithin({7680, 4320}, {}) == platform::PixelSize{2560, 1440});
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
