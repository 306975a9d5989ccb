#pragma once

#include "editor/plan.hpp"
#include "fixture.hpp"

namespace pothole::test {

/// Someone at the track editor, who knows only what is on the screen and on the disk.
struct EditorUser : Fixture {
    using Fixture::Fixture;

    /// From the main menu. `tile` is a label, or the key of one.
    void startFrom(std::string_view tile, Device device = Device::Mouse) const;
    /// Straight into the editor, as unsaved work.
    void edit(editor::Draft draft) const;

    /// Where these words, or the string of this key, stand on the screen.
    gfx::Vec2 placeOf(std::string_view words) const;
    void clickOn(std::string_view words) const { click(placeOf(words)); }
    /// The tool, and then the tile of its palette that has this name.
    void pick(std::string_view tool, std::string_view tile) const;
    /// The arrow to the right of a setting's value.
    void raise(std::string_view setting) const;
    void drag(gfx::Vec2 from, gfx::Vec2 to) const;
    void pressWithCtrl(Key key) const;

    /// The newest unsaved work, or else the first track file.
    editor::Plan plan() const;
    /// Fits the circuit into the map, and says where that place of it then is.
    gfx::Vec2 onMap(base::Fixed at, base::Fixed lane = 0) const;

    void waitForChecks() const;
};

} // namespace pothole::test
