#include "../../src/scenes/wording.hpp"
#include "pothole/ui/main_loop.hpp"
#include "races.hpp"

#include <doctest/doctest.h>

namespace pothole::test {
namespace {

struct ControlsEditor : Fixture {
    ControlsEditor() { game().open("controls"); }

    /// Which cars this gets moving in a race of two, after a fresh start of the game.
    std::string carsDrivenBy(const std::function<void()>& input) {
        relaunch();
        goRacing(*this, runAtTheStart(trackSetup(race::Mode::Versus)));
        input();
        advance(0.5F);
        const auto cars = raceNow(*this).cars;
        return std::string(cars[0].speed > 0 ? "1" : "") + (cars[1].speed > 0 ? "2" : "");
    }

    std::string carsDrivenBy(Key key) {
        return carsDrivenBy([&] { hold(key); });
    }
};

} // namespace

TEST_CASE_FIXTURE(ControlsEditor, "player 3's keys can be changed, and are remembered") {
    choose("Players 3 and 4");
    choose("control.accelerate");
    press(Key::W);
    CHECK(shows("Player 1 now uses I for Accelerate"));
    relaunch();
    CHECK(shell().controls.bindings().jobAmong(4, Key::W) == ui::Binding{2, ui::Control::Accelerate});
    CHECK(carsDrivenBy(Key::I) == "1");
}

TEST_CASE_FIXTURE(Fixture, "the lazy camera is remembered, and reaches the view") {
    CHECK_FALSE(scenes::viewOptionsOf(shell()).lazyCamera);
    game().open("settings");
    choose("settings.lazy_camera");
    relaunch();
    CHECK(scenes::viewOptionsOf(shell()).lazyCamera);
}

TEST_CASE_FIXTURE(ControlsEditor, "a rebound key drives, is remembered, and can be reset") {
    choose("control.accelerate");
    press(Key::I);
    CHECK(carsDrivenBy(Key::I) == "1");
    CHECK(carsDrivenBy(Key::W).empty());

    relaunch();
    game().open("controls");
    choose("controls.reset");
    choose("controls.reset");
    CHECK(carsDrivenBy(Key::W) == "1");
    CHECK(carsDrivenBy(Key::I).empty());
}

TEST_CASE_FIXTURE(ControlsEditor, "a key that is in use is swapped, and the swap explained") {
    choose("control.accelerate");
    press(Key::Up);
    CHECK(shows("Up was taken, so the keys have swapped: Player 2 now uses W for Accelerate."));
    CHECK(carsDrivenBy(Key::Up) == "1");
    CHECK(carsDrivenBy(Key::W) == "2");
}

TEST_CASE_FIXTURE(ControlsEditor, "a reserved key is refused, and any device calls the change off") {
    for (const Device device : everyDevice) {
        choose("control.accelerate", device);
        press(Key::Backspace);
        CHECK(shows("Backspace has another job"));
        act(device == Device::Pad ? Action::Pause : Action::Back, device);
        REQUIRE(screen() == "controls");
        press(Key::I);
        CHECK(shell().controls.bindings() == ui::Bindings());
        CHECK(shell().controls.padBindings() == ui::PadBindings());
    }
}

TEST_CASE_FIXTURE(ControlsEditor, "automatic throttle is for one player, and is remembered") {
    choose("controls.automatic");
    CHECK(carsDrivenBy([] {}) == "1");
}

TEST_CASE_FIXTURE(ControlsEditor, "a pad can be given to either player") {
    const auto firstPad = [&] {
        send(platform::PadPlugEvent{0, true});
        send(platform::PadPlugEvent{1, true});
        hold(PadControl::South, 0);
    };
    choose("controls.pad");
    choose("controls.pad");
    CHECK(item("controls.pad").value == "Pad 2 (unplugged)");
    CHECK(carsDrivenBy(firstPad) == "2");
}

TEST_CASE_FIXTURE(ControlsEditor, "the key test marks what arrives, and driving keys do not leave it") {
    choose("controls.test");
    CHECK(placesOf(*this, "check").empty());
    for (const Key key : {Key::W, Key::Space, Key::Left, Key::Enter, Key::Slash}) hold(key);
    REQUIRE(screen() == "keys");
    CHECK(placesOf(*this, "check").size() == 4);
    CHECK(shows(" / "));
}

TEST_CASE_FIXTURE(Fixture,
                  "a key whose release is lost with the old window does not keep switching full screen") {
    choose("menu.settings");
    moveTo("settings.fullscreen");
    hold(Key::Right);
    for (int frame = 0; frame < 20; ++frame) {
        advance(0.05F);
        REQUIRE(window.mode.fullscreen);
    }
}

TEST_CASE_FIXTURE(Fixture,
                  "from a size or frame cap that is not on the list, a step goes to the nearest that is") {
    choose("menu.settings");
    storage::DisplaySettings& display = shell().settings().display;
    for (const auto& [key, width, cap] :
         {std::tuple(Key::Right, 1600, 120), std::tuple(Key::Left, 1366, 60)}) {
        display = {.width = 1400, .height = 800, .vsync = false, .frameCap = 75};
        for (const char* label : {"settings.window", "settings.frame_rate"}) {
            moveTo(label);
            press(key);
        }
        CHECK(display.width == width);
        CHECK(display.frameCap == cap);
    }
}

TEST_CASE("every setting takes effect at once and is remembered, with any device") {
    for (const Device device : everyDevice) {
        Fixture game;
        game.choose("menu.settings", device);
        for (const char* label : {"settings.music", "settings.effects", "settings.window",
                                  "settings.frame_rate", "settings.quality", "settings.shake",
                                  "settings.flashes", "settings.fullscreen", "settings.language"}) {
            game.choose(label, device);
        }
        const platform::DisplayMode mode{.size = {1366, 768}, .fullscreen = true, .vsync = false};
        CHECK(game.window.mode == mode);
        CHECK(game.shows("Tiếng Việt"));

        game.window.mode = {};
        game.relaunch({});
        const storage::Settings& settings = game.shell().settings();
        CHECK(game.window.mode == mode);
        CHECK(game.shell().text.language() == "vi");
        CHECK(game.shell().frameCap() == 30);
        CHECK_FALSE(game.shell().drawsFinely());
        CHECK(settings.musicVolume == 9);
        CHECK(settings.effectsVolume == 9);
        CHECK_FALSE(settings.display.shake);
        CHECK_FALSE(settings.display.flashes);
    }
}

TEST_CASE_FIXTURE(Fixture, "the music's volume reaches the loudspeakers") {
    choose("menu.settings");
    moveTo("settings.music");
    advance(3, 10);
    const float before = sound.gainOf(audio::Music::Menu).value();
    press(Key::Left);
    advance(1, 10);
    CHECK(sound.gainOf(audio::Music::Menu).value() < before);
}

TEST_CASE_FIXTURE(Fixture, "a dragged size is remembered, and full screen does not replace it") {
    resize({900, 700});
    send(platform::KeyEvent{.key = Key::Enter, .down = true, .alt = true});
    CHECK(window.mode.fullscreen);
    CHECK(screen() == "menu");
    resize(window.desktopSize());
    relaunch();
    CHECK(window.mode.fullscreen);
    press(Key::F11);
    CHECK_FALSE(window.mode.fullscreen);
    CHECK(window.mode.size == platform::PixelSize{900, 700});
}

TEST_CASE_FIXTURE(Fixture, "F12 saves a new screenshot each time") {
    gfx::Renderer renderer;
    ui::MainLoop loop(shell(), renderer);
    resize({640, 480});
    for (int shot = 0; shot < 2; ++shot) {
        window.pending = {platform::KeyEvent{Key::F12, true}};
        CHECK(loop.turn());
    }
    CHECK_CONTAINS(shell().toasts.showing(), "Screenshot saved");
    CHECK(std::distance(std::filesystem::directory_iterator(data().screenshots()), {}) == 2);
    CHECK(window.framesPresented == 2);
}

} // namespace pothole::test
