#include "virtual_pad.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <csignal>

namespace pothole::test {

TEST_CASE("the pads leave the requests to end the program alone") {
    const auto before = std::signal(SIGTERM, SIG_DFL);
    const platform::Pads pads;
    CHECK((std::signal(SIGTERM, before) == SIG_DFL));
}

#ifdef POTHOLE_VIRTUAL_PADS

namespace {

std::string padStoryOf(const std::vector<platform::InputEvent>& events) {
    constexpr std::array styles{"Xbox", "PlayStation", "Nintendo"};
    std::string story;
    for (const platform::InputEvent& event : events) {
        if (!story.empty()) story += ' ';
        if (const auto* plug = std::get_if<platform::PadPlugEvent>(&event)) {
            story += fmt::format("{}:{}", plug->pad,
                                 plug->connected ? styles[static_cast<std::size_t>(plug->style)] : "gone");
        } else {
            const auto& pad = std::get<platform::PadEvent>(event);
            story += fmt::format("{}{}{}", pad.pad, pad.down ? '+' : '-', base::nameOf(pad.control));
        }
    }
    return story;
}

struct PadSockets {
    platform::Pads pads;

    std::string news() {
        std::vector<platform::InputEvent> events;
        pads.poll(events);
        return padStoryOf(events);
    }

    /// What each raw button from 0 to 9 does.
    std::string buttonsOf(VirtualPad& pad) {
        std::string all;
        for (int button = 0; button < 10; ++button) {
            pad.push(button);
            const std::string pressed = news();
            all += (pressed.empty() ? "." : pressed.substr(2)) + " ";
            pad.push(button, false);
            CHECK(news().size() == pressed.size());
        }
        return all;
    }
};

} // namespace

TEST_CASE_FIXTURE(PadSockets, "buttons go by their place, however a pad is wired") {
    for (const auto& [make, plugged, buttons] : {
             std::tuple(xboxPad, "0:Xbox", "A B X Y LB RB . Start . . "),
             std::tuple(playStationPad, "0:PlayStation", "X A B Y LB RB . . . Start "),
             std::tuple(switchPad, "0:Nintendo", "A B X Y LB RB LT RT . Start "),
         }) {
        std::optional<VirtualPad> pad(make);
        CHECK(news() == plugged);
        CHECK(buttonsOf(*pad) == buttons);
        pad.reset();
        CHECK(news() == "0:gone");
    }
}

TEST_CASE_FIXTURE(PadSockets, "a trigger counts from a quarter of its travel, and does not chatter") {
    VirtualPad pad(playStationPad);
    news();
    for (const auto& [travel, expected] : {std::pair(0.2F, ""), std::pair(0.3F, "0+RT"), std::pair(0.2F, ""),
                                           std::pair(1.F, ""), std::pair(0.1F, "0-RT")}) {
        pad.move(4, 2 * travel - 1);
        CHECK(news() == expected);
    }
    pad.move(3, 1);
    CHECK(news() == "0+LT");
}

TEST_CASE_FIXTURE(PadSockets, "the stick and the d-pad give the same directions, held until both let go") {
    VirtualPad pad(xboxPad);
    news();
    pad.move(0, -1);
    CHECK(news() == "0+Left");
    pad.tilt(SDL_HAT_LEFTDOWN);
    CHECK(news() == "0+Down");
    pad.move(0, 0);
    CHECK(news().empty());

    std::vector<platform::InputEvent> held;
    pads.listHeld(held);
    CHECK(padStoryOf(held) == "0+Down 0+Left");
    pad.tilt(SDL_HAT_DOWN);
    CHECK(news() == "0-Left");
}

TEST_CASE_FIXTURE(PadSockets, "a joystick that is no gamepad is ignored, and takes nobody's place") {
    VirtualPad lamps(lampController);
    for (const float position : {0.F, -1.F}) {
        lamps.move(0, position);
        lamps.push(0);
        CHECK(news().empty());
    }
    const VirtualPad pad(xboxPad);
    CHECK(news() == "0:Xbox");
}

TEST_CASE_FIXTURE(PadSockets, "four pads come and go at any time, and each keeps its number and its motors") {
    std::array<std::optional<VirtualPad>, 4> four;
    for (std::size_t pad = 0; pad < four.size(); ++pad) {
        four[pad].emplace(xboxPad);
        CHECK(news() == fmt::format("{}:Xbox", pad));
    }
    four[1].reset();
    CHECK(news() == "1:gone");
    pads.rumble(1, {1, 1});
    four[3]->push(0);
    CHECK(news() == "3+A");
    four[1].emplace(switchPad);
    CHECK(news() == "1:Nintendo");

    pads.rumble(2, {0.5F, 1});
    for (std::size_t pad = 0; pad < four.size(); ++pad)
        CHECK(four[pad]->strongestRumble == (pad == 2 ? 32767 : 0));
}

#endif

} // namespace pothole::test
