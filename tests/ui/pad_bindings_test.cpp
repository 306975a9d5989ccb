#include "pothole/ui/pad_bindings.hpp"
#include "support/files.hpp"

#include <doctest/doctest.h>

namespace pothole::ui {

using platform::PadControl;

TEST_CASE("a control that loses its last button takes the other's, for that player only") {
    PadBindings bindings;
    CHECK_FALSE(bindings.rebind({1, Control::Turbo}, PadControl::South));
    CHECK(bindings.buttonsFor({1, Control::Accelerate}) == std::vector{PadControl::RightTrigger});
    CHECK(bindings.rebind({1, Control::Turbo}, PadControl::RightTrigger) == Control::Accelerate);
    CHECK(bindings.jobOf(1, PadControl::South) == Control::Accelerate);
    CHECK_FALSE(bindings.rebind({1, Control::Turbo}, PadControl::RightTrigger));
    CHECK(bindings.jobOf(0, PadControl::RightTrigger) == Control::Accelerate);
}

TEST_CASE("every button that can drive survives the settings file, and the defaults add nothing to it") {
    const test::TempFolder temporary;
    const storage::DataFolder folder{temporary.path()};
    storage::Notices notices;
    const auto storedAndRead = [&](const PadBindings& bindings) {
        storage::Settings settings;
        bindings.storeIn(settings);
        saveSettings(folder, settings, notices);
        return PadBindings(loadSettings(folder, notices), notices);
    };
    for (const PadControl button : base::valuesOf<PadControl>) {
        if (!canDrive(button)) continue;
        PadBindings bindings;
        bindings.rebind({3, Control::Brake}, button);
        CHECK(storedAndRead(bindings) == bindings);
    }
    CHECK(storedAndRead({}) == PadBindings());
    CHECK(test::readBytes(folder.settings()).find("buttons") == std::string::npos);
    CHECK(notices.empty());
}

TEST_CASE("edited settings may name one control's button, in any letter case") {
    storage::Settings settings;
    settings.players[0].buttons[Control::Turbo] = {" a"};
    storage::Notices notices;
    const PadBindings bindings(settings, notices);
    CHECK(notices.empty());
    CHECK(bindings.buttonsFor({0, Control::Turbo}) == std::vector{PadControl::South});
    CHECK(bindings.buttonsFor({0, Control::Accelerate}) == std::vector{PadControl::RightTrigger});
}

TEST_CASE("edited settings with an unusable button give the defaults and a notice") {
    for (const std::vector<std::string>& names :
         std::vector<std::vector<std::string>>{{"Start"}, {"Left"}, {"Paddle"}, {"X", "X"}, {"RT", "A"}}) {
        storage::Settings settings;
        settings.players[0].buttons[Control::Brake] = names;
        storage::Notices notices;
        CHECK(PadBindings(settings, notices) == PadBindings());
        REQUIRE(notices.size() == 1);
        CHECK_CONTAINS(notices.front(), names.front());
    }
}

} // namespace pothole::ui
