#pragma once

#include "fake_window.hpp"
#include "pothole/scenes/game.hpp"
#include "pothole/ui/menu.hpp"
#include "support/fake_sound_device.hpp"
#include "support/files.hpp"

namespace pothole::test {

using platform::Key;
using platform::MouseButton;
using platform::PadControl;
using ui::Action;
using ui::Device;

inline constexpr std::array everyDevice{Device::Keyboard, Device::Mouse, Device::Pad};

/// The assets, read once.
scenes::Content& content();

/// The real game on its main menu, with a fake window, fake loudspeakers and an empty data folder.
/// Time passes only in `advance`. A helper that cannot do what it is asked throws, which fails the test.
class Fixture {
public:
    explicit Fixture(std::string language = "en");

    TempFolder folder;
    FakeWindow window;
    FakeSoundDevice sound;

    scenes::Game& game() const { return *m_game; }
    ui::Shell& shell() const { return m_game->shell; }
    storage::DataFolder data() const { return {folder.path()}; }

    /// Closes the window, and starts the game again on the same data folder.
    void relaunch();
    void relaunch(const ui::Overrides& overrides);

    /// The helpers that send input or let time pass end with this, so that no test races the disk.
    void waitForFiles() const;

    void send(const platform::InputEvent& event) const;
    void advance(float seconds, float framesPerSecond = 60) const;
    void resize(platform::PixelSize size);

    void hold(Key key) const { send(platform::KeyEvent{key, true}); }
    void release(Key key) const { send(platform::KeyEvent{key, false}); }
    void press(Key key) const;

    /// Sends key presses as well as text, for the letters that have a key.
    void type(std::string_view text) const;
    /// Sends text alone, as an input method does.
    void compose(std::string_view text) const;

    /// A pad that is used is plugged in first.
    void hold(PadControl control, std::size_t pad = 0) const;
    void release(PadControl control, std::size_t pad = 0) const;
    void press(PadControl control, std::size_t pad = 0) const;

    /// Places are on the stage, whatever the window's size.
    void point(gfx::Vec2 at) const;
    void hold(MouseButton button, gfx::Vec2 at) const;
    void release(MouseButton button, gfx::Vec2 at) const;
    void click(gfx::Vec2 at, MouseButton button = MouseButton::Left) const;

    /// The mouse goes back or pauses by a right click, and does anything else by clicking its hint.
    void act(Action action, Device device = Device::Keyboard) const;

    /// The top scene's name, or "closed".
    std::string screen() const;
    ui::Menu& menu() const;
    std::vector<std::string> labels() const;
    ui::MenuItem item(std::string_view label) const;

    /// `label` is an item's label, or the key of its string.
    void moveTo(std::string_view label, Device device = Device::Keyboard) const;
    void choose(std::string_view label, Device device = Device::Keyboard) const;
    void moveToItem(std::size_t index, Device device) const;
    void chooseItem(std::size_t index, Device device) const;

    /// These draw a frame.
    std::vector<gfx::TextRecord> texts() const;
    /// Everything drawn, in capitals and joined by spaces.
    std::string words() const;
    /// Whether the words hold this text, or the string of this key, in any letter case.
    bool shows(std::string_view text) const;

private:
    std::size_t indexOf(std::string_view label) const;
    gfx::Vec2 spotOn(std::size_t index) const;
    platform::MouseMoveEvent pixelOf(gfx::Vec2 at) const;

    std::string m_language;
    std::unique_ptr<scenes::Game> m_game;
};

} // namespace pothole::test
