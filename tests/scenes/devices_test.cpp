#include "../platform/virtual_pad.hpp"
#include "races.hpp"

#include <doctest/doctest.h>

namespace pothole::test {

TEST_CASE_FIXTURE(Fixture, "a pad does nothing while another window has the focus") {
    send(platform::FocusEvent{false});
    press(PadControl::South);
    CHECK(screen() == "menu");
    send(platform::FocusEvent{true});
    press(PadControl::South);
    CHECK(screen() == "modes");
}

TEST_CASE_FIXTURE(Fixture,
                  "a throttle that is held through an interruption still drives, and works no menu") {
    goRacing(*this, runAtTheStart(trackSetup(race::Mode::Obstacle)));
    send(platform::PadPlugEvent{0, true});
    for (const platform::InputEvent& throttle : std::array<platform::InputEvent, 2>{
             platform::KeyEvent{Key::W, true}, platform::PadEvent{0, PadControl::RightTrigger, true}}) {
        for (const bool byFocus : {false, true}) {
            window.held = {throttle};
            send(throttle);
            if (byFocus) {
                send(platform::FocusEvent{false});
                send(platform::FocusEvent{true});
            } else {
                press(Key::F11);
            }
            advance(1, 10);
            press(Key::Enter);
            REQUIRE(screen() == "race");
            CHECK(shell().controls.takePlayerKeys(1)[0].accelerate);
            shell().controls.releaseAll();
        }
    }
}

TEST_CASE_FIXTURE(Fixture, "a key that goes down just as the focus comes still counts in a menu") {
    window.held = {platform::KeyEvent{Key::Enter, true}};
    send(platform::FocusEvent{true});
    hold(Key::Enter);
    CHECK(screen() == "modes");
}

TEST_CASE_FIXTURE(Fixture, "a nudged pointer hides again in a race, but not in a menu") {
    goRacing(*this, runAtTheStart(trackSetup(race::Mode::Obstacle)));
    hold(Key::W);
    point({600, 300});
    advance(0.5F, 10);
    CHECK(window.pointerVisible);
    advance(1.5F, 10);
    CHECK_FALSE(window.pointerVisible);
    click({600, 300});
    advance(2, 10);
    REQUIRE(screen() == "pause");
    CHECK(window.pointerVisible);
}

TEST_CASE_FIXTURE(Fixture, "fractions of a notch add up to whole steps") {
    game().open("settings");
    for (const auto& [notches, focus] :
         {std::pair(-0.4F, 0U), std::pair(0.F, 0U), std::pair(-0.4F, 0U), std::pair(-0.4F, 1U),
          std::pair(-3.F, 4U), std::pair(0.5F, 4U), std::pair(0.5F, 3U)}) {
        send(platform::WheelEvent{notches});
        CHECK(menu().focus() == focus);
    }
}

#ifdef POTHOLE_VIRTUAL_PADS

namespace {

/// The game with SDL's virtual pads behind the real platform::Pads.
struct PadPlayers : Fixture {
    platform::Pads pads;

    PadPlayers() {
        window.onRumble = [this](std::size_t pad, platform::Rumble rumble) { pads.rumble(pad, rumble); };
    }

    void listen() {
        std::vector<platform::InputEvent> events;
        pads.poll(events);
        for (const platform::InputEvent& event : events) send(event);
    }

    void tap(VirtualPad& pad, int button) {
        for (const bool down : {true, false}) {
            pad.push(button, down);
            listen();
        }
    }

    race::Command keysOf(std::size_t player = 0, std::size_t players = 1) {
        listen();
        shell().controls.forgetTaps();
        return shell().controls.takePlayerKeys(players)[player];
    }
};

} // namespace

TEST_CASE_FIXTURE(PadPlayers, "on a PlayStation pad R2 drives, L2 brakes, and only Options pauses") {
    goRacing(*this, runAtTheStart(trackSetup(race::Mode::Obstacle)));
    VirtualPad pad(playStationPad);
    listen();
    for (int button = 0; button < 9; ++button) tap(pad, button);
    pad.move(4, 1);
    listen();
    advance(2, 10);
    REQUIRE(screen() == "race");
    const base::Fixed speed = raceNow(*this).cars[0].speed;
    CHECK((speed > 0));
    pad.move(3, 1);
    CHECK(keysOf() == race::Command{.brake = true});
    tap(pad, 9);
    CHECK(screen() == "pause");
}

TEST_CASE_FIXTURE(PadPlayers,
                  "four pads of three makes drive a car each, and each is shown its own buttons") {
    std::array four{VirtualPad(xboxPad), VirtualPad(playStationPad), VirtualPad(switchPad),
                    VirtualPad(xboxPad)};
    listen();
    shell().controls.seatPlayers({{0, 1}, {1, 2}, {2, 3}, {3, 4}});
    four[0].move(5, 1);
    four[1].move(3, 1);
    four[2].push(2);
    four[3].move(0, 1);
    std::vector<platform::InputEvent> events;
    pads.poll(events);
    for (const platform::InputEvent& event : events) shell().controls.observe(event);
    CHECK(shell().controls.takePlayerKeys(4) ==
          std::array<race::Command, 4>{
              {{.accelerate = true}, {.brake = true}, {.turbo = true}, {.right = true}}});

    const auto cap = [&](std::size_t player, ui::Control control) {
        return ui::capOf(shell(), {player, control}, 4);
    };
    CHECK(cap(0, ui::Control::Accelerate).label == "RT");
    CHECK(cap(1, ui::Control::Accelerate).label == "R2");
    CHECK(cap(2, ui::Control::Accelerate).label == "ZR");
    CHECK(cap(1, ui::Control::Turbo).symbol == ui::CapSymbol::Square);
    CHECK(cap(2, ui::Control::Turbo).label == "Y");
    CHECK(cap(3, ui::Control::Turbo).label == "X");
}

TEST_CASE_FIXTURE(PadPlayers, "the hints follow the pad that was used last") {
    game().open("controls");
    choose("controls.test");
    VirtualPad xbox(xboxPad);
    VirtualPad playStation(playStationPad);
    listen();
    tap(playStation, 3);
    CHECK(shows("OPTIONS"));
    tap(xbox, 3);
    CHECK_FALSE(shows("OPTIONS"));
    CHECK(shows("START"));
}

TEST_CASE_FIXTURE(PadPlayers, "a button can be rebound with the pad alone, is remembered, and can be reset") {
    game().open("controls");
    VirtualPad pad(xboxPad);
    listen();
    tap(pad, 0);
    CHECK(shows("controls.press_either"));
    tap(pad, 1);
    REQUIRE(screen() == "controls");

    relaunch();
    send(platform::PadPlugEvent{0, true});
    goRacing(*this, runAtTheStart(trackSetup(race::Mode::Obstacle)));
    pad.move(5, 1);
    CHECK(keysOf() == race::Command{});
    pad.push(1);
    CHECK(keysOf() == race::Command{.accelerate = true});

    relaunch();
    game().open("controls");
    choose("controls.reset");
    choose("controls.reset");
    relaunch();
    CHECK(shell().controls.padBindings() == ui::PadBindings());
}

TEST_CASE_FIXTURE(PadPlayers, "a pothole rumbles the pad of the player who hit it, as hard as they chose") {
    VirtualPad first(xboxPad);
    VirtualPad second(playStationPad);
    listen();
    const auto rumbleOn = [&](race::ItemKind kind, storage::RumbleLevel level) {
        shell().settings().player(1).rumble = level;
        storage::Run run = runAtTheStart(itemSetup(race::Mode::Versus, kind, 20));
        run.state.cars[0].side.lane = -1;
        run.state.cars[1].side.lane = 0;
        run.state.cars[1].speed = 100;
        goRacing(*this, run);
        advance(1.5F, 10);
        pads.rumble(1, {});
        return std::exchange(second.strongestRumble, 0);
    };
    using enum storage::RumbleLevel;
    const int pothole = rumbleOn(race::ItemKind::Pothole, Strong);
    const int gentle = rumbleOn(race::ItemKind::Pothole, Gentle);
    CHECK(gentle > 0);
    CHECK(gentle < pothole);
    CHECK(rumbleOn(race::ItemKind::SnowPile, Strong) > pothole);
    CHECK(rumbleOn(race::ItemKind::Pothole, Off) == 0);
    CHECK(rumbleOn(race::ItemKind::Booster, Strong) == 0);
    CHECK(first.strongestRumble == 0);
}

TEST_CASE_FIXTURE(PadPlayers, "a lone player's pad lies still while they drive by keys") {
    VirtualPad pad(xboxPad);
    listen();
    for (const bool byKeys : {true, false}) {
        storage::Run run = runAtTheStart(itemSetup(race::Mode::Obstacle, race::ItemKind::Pothole, 20));
        run.state.cars[0].speed = 100;
        goRacing(*this, run);
        tap(pad, 0);
        if (byKeys) press(Key::W);
        advance(1.5F, 10);
        CHECK((pad.strongestRumble == 0) == byKeys);
    }
}

TEST_CASE_FIXTURE(PadPlayers, "a new rumble setting is felt at once, and remembered") {
    game().open("controls");
    VirtualPad pad(switchPad);
    listen();
    choose("controls.rumble");
    CHECK(pad.strongestRumble == 0);
    choose("controls.rumble");
    CHECK(pad.strongestRumble > 0);
    relaunch();
    CHECK(shell().settings().player(0).rumble == storage::RumbleLevel::Gentle);
}

#endif

} // namespace pothole::test
