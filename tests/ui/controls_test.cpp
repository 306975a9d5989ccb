#include "pothole/ui/controls.hpp"
#include "support/files.hpp"

#include <doctest/doctest.h>

namespace pothole::ui {
namespace {

using platform::Key;
using platform::PadControl;
using race::Command;

struct Hands {
    storage::Settings settings;
    Controls controls{settings, {}};

    void key(Key which, bool down = true) { controls.observe(platform::KeyEvent{which, down}); }
    void plug(std::size_t pad, bool in = true) { controls.observe(platform::PadPlugEvent{pad, in}); }
    void button(std::size_t pad, PadControl control) {
        controls.observe(platform::PadEvent{pad, control, true});
    }

    /// Once short taps have worn off.
    race::Commands held(std::size_t players) {
        controls.forgetTaps();
        return controls.takeCommands(players);
    }
};

} // namespace

TEST_CASE_FIXTURE(Hands, "each default key has its job, for its own player or for a lone one") {
    const std::array<std::tuple<Key, std::size_t, Command>, 11> jobs{{
        {Key::W, 0, {.accelerate = true}},
        {Key::S, 0, {.brake = true}},
        {Key::A, 0, {.left = true}},
        {Key::D, 0, {.right = true}},
        {Key::Space, 0, {.turbo = true}},
        {Key::Up, 1, {.accelerate = true}},
        {Key::Down, 1, {.brake = true}},
        {Key::Left, 1, {.left = true}},
        {Key::Right, 1, {.right = true}},
        {Key::Enter, 1, {.turbo = true}},
        {Key::RightCtrl, 1, {.turbo = true}},
    }};
    for (const auto& [which, seat, command] : jobs) {
        key(which);
        CHECK(held(1)[0] == command);
        CHECK(held(2)[seat] == command);
        CHECK(held(2)[1 - seat] == Command{});
        key(which, false);
    }
}

TEST_CASE_FIXTURE(Hands, "the brake beats the throttle, and the later of left and right counts") {
    for (const Key which : {Key::S, Key::W, Key::A, Key::D}) key(which);
    CHECK(held(1)[0] == Command{.brake = true, .right = true});
    key(Key::D, false);
    key(Key::S, false);
    CHECK(held(1)[0] == Command{.accelerate = true, .left = true});
}

TEST_CASE_FIXTURE(Hands, "a tap lasts a few ticks and no longer") {
    key(Key::A);
    key(Key::A, false);
    int ticks = 0;
    for (int tick = 0; tick < 100; ++tick) ticks += controls.takeCommands(1)[0].left ? 1 : 0;
    CHECK(ticks >= 1);
    CHECK(ticks <= 10);
}

TEST_CASE_FIXTURE(Hands, "automatic throttle gives way to the brake") {
    settings.players[1].automaticThrottle = true;
    CHECK(held(2) == race::Commands{{{}, {.accelerate = true}}});
    key(Key::Down);
    CHECK(held(2)[1] == Command{.brake = true});
}

TEST_CASE_FIXTURE(Hands, "pads go to the players in the order they came, unless one is chosen") {
    plug(5);
    CHECK_FALSE(controls.padOf(1));
    plug(2);
    button(2, PadControl::Left);
    CHECK(held(2) == race::Commands{{{}, {.left = true}}});
    CHECK(held(1)[0].left);
    settings.players[1].pad = 1;
    CHECK(controls.padOf(0) == 2U);
    CHECK(controls.padOf(1) == 5U);
}

TEST_CASE_FIXTURE(Hands, "unplugging one player's pad leaves the other player theirs") {
    plug(0);
    plug(1);
    plug(0, false);
    button(1, PadControl::South);
    CHECK(held(2) == race::Commands{{{}, {.accelerate = true}}});
    CHECK_FALSE(controls.padOf(0));
    plug(4);
    CHECK(controls.padOf(0) == 4U);
    CHECK(controls.padOf(1) == 1U);
}

TEST_CASE_FIXTURE(Hands, "a stick that slips down while steering does not brake") {
    plug(0);
    button(0, PadControl::Down);
    CHECK(held(1)[0].brake);
    button(0, PadControl::South);
    CHECK(held(1)[0] == Command{.accelerate = true});
}

TEST_CASE_FIXTURE(Hands, "a held direction repeats after a moment, and Enter never does") {
    key(Key::Down);
    CHECK_FALSE(controls.repeat(0.2F));
    CHECK(controls.repeat(0.2F).value().action == Action::Down);
    key(Key::Down, false);
    CHECK_FALSE(controls.repeat(1));
    key(Key::Enter);
    CHECK_FALSE(controls.repeat(1));
}

TEST_CASE_FIXTURE(Hands, "four players' keys count at once, each for their own player") {
    for (const Key which : {Key::W, Key::Left, Key::I, Key::L, Key::H, Key::Numpad5, Key::Numpad4})
        key(which);
    const auto commands = controls.takePlayerKeys(4);
    CHECK(commands[0] == Command{.accelerate = true});
    CHECK(commands[1] == Command{.left = true});
    CHECK(commands[2] == Command{.accelerate = true, .right = true, .turbo = true});
    CHECK(commands[3] == Command{.brake = true, .left = true});
    CHECK(held(1)[0] == Command{.accelerate = true, .left = true});
}

TEST_CASE_FIXTURE(Hands, "with more than two players the pads go first to those beyond the second") {
    plug(6);
    plug(1);
    button(6, PadControl::South);
    button(1, PadControl::East);
    CHECK(controls.takePlayerKeys(4) ==
          std::array<Command, 4>{{{}, {}, {.accelerate = true}, {.brake = true}}});
    CHECK(controls.takePlayerKeys(3) ==
          std::array<Command, 4>{{{.brake = true}, {}, {.accelerate = true}, {}}});
    settings.player(1).pad = 1;
    CHECK(controls.takePlayerKeys(4) ==
          std::array<Command, 4>{{{}, {.accelerate = true}, {.brake = true}, {}}});
}

TEST_CASE_FIXTURE(Hands, "seated players drive with their own stations until the screen changes") {
    plug(3);
    button(3, PadControl::South);
    key(Key::J);
    controls.seatPlayers({{.keySet = 2}, {.keySet = 1, .pad = 1}});
    CHECK(held(2) == race::Commands{{{.left = true}, {.accelerate = true}}});
    controls.onScreenChange();
    CHECK(held(2) == race::Commands{{{.accelerate = true}, {}}});
}

TEST_CASE_FIXTURE(Hands, "the keys of players 3 and 4 work only a menu that asks for them") {
    CHECK_FALSE(controls.observe(platform::KeyEvent{Key::L, true}));
    controls.hearEveryKeySet();
    const ActionEvent event = controls.observe(platform::KeyEvent{Key::Numpad4, true}).value();
    CHECK(event.action == Action::Left);
    CHECK(event.seat == 3);
}

TEST_CASE("keys that players 1 and 2 have taken stay theirs, and player 3 gets spare ones") {
    storage::Settings settings;
    settings.players[1].keys.values = {{{"I"}, {"K"}, {"J"}, {"L"}, {"Num 0"}}};
    storage::Notices notices;
    const Bindings bindings(settings, notices);
    CHECK(notices.empty());
    CHECK(bindings.jobOf(Key::J) == Binding{1, Control::Left});
    CHECK(bindings.keysFor({2, Control::Turbo}) == std::vector{Key::H});
    for (std::size_t seat = 0; seat < race::maxPlayers; ++seat) {
        for (const Control control : base::valuesOf<Control>)
            CHECK(bindings.jobAmong(4, bindings.keysFor({seat, control}).at(0)) == Binding{seat, control});
    }
}

TEST_CASE("every key that can drive survives being stored") {
    for (const Key key : base::valuesOf<Key>) {
        if (!canDrive(key)) continue;
        Bindings bindings;
        bindings.rebind({0, Control::Left}, key);
        storage::Settings settings;
        bindings.storeIn(settings);
        storage::Notices notices;
        CHECK_MESSAGE(Bindings(settings, notices) == bindings, base::nameOf(key));
        CHECK(notices.empty());
    }
}

TEST_CASE("a control that has a second key keeps just that one when the first is taken") {
    Bindings bindings;
    CHECK(bindings.rebind({0, Control::Turbo}, Key::Enter) == Binding{1, Control::Turbo});
    CHECK(bindings.keysFor({1, Control::Turbo}) == std::vector{Key::RightCtrl});
    CHECK_FALSE(bindings.jobOf(Key::Space));
}

TEST_CASE("edited settings may name a key in any letter case") {
    storage::Settings settings;
    settings.players[0].keys[Control::Brake] = {"x", " l shift"};
    storage::Notices notices;
    CHECK(Bindings(settings, notices).keysFor({0, Control::Brake}) == std::vector{Key::X, Key::LeftShift});
}

TEST_CASE("edited settings with an unusable key give the defaults and a notice") {
    for (const char* name : {"Esc", "Backspace", "Hyper", "Up"}) {
        storage::Settings settings;
        settings.players[0].keys[Control::Brake] = {name};
        storage::Notices notices;
        CHECK(Bindings(settings, notices) == Bindings());
        REQUIRE(notices.size() == 1);
        CHECK_CONTAINS(notices.front(), name);
    }
}

} // namespace pothole::ui
