#include "pothole/platform/pad_decoder.hpp"

#include <doctest/doctest.h>

#include <string>

namespace pothole::platform {
namespace {

/// Such as "-Left +Right".
std::string spelled(const std::vector<InputEvent>& events) {
    std::string words;
    for (const InputEvent& event : events) {
        const auto& pad = std::get<PadEvent>(event);
        words += std::string(words.empty() ? "" : " ") + (pad.down ? "+" : "-") +
                 std::string(base::nameOf(pad.control));
    }
    return words;
}

struct Stick {
    PadDecoder decoder;

    std::string move(PadAxis axis, float position, std::size_t pad = 0) {
        std::vector<InputEvent> events;
        decoder.moveAxis(pad, axis, position, events);
        return spelled(events);
    }
};

} // namespace

TEST_CASE_FIXTURE(Stick, "a stick presses once, and does not chatter near the threshold") {
    CHECK(move(PadAxis::StickX, 40).empty());
    CHECK(move(PadAxis::StickX, 50) == "+Right");
    for (const float position : {40.F, 50.F, 100.F, 35.F}) CHECK(move(PadAxis::StickX, position).empty());
    CHECK(move(PadAxis::StickX, 20) == "-Right");
}

TEST_CASE_FIXTURE(Stick, "a flick across the middle lets go of one side and presses the other") {
    CHECK(move(PadAxis::StickY, -100) == "+Up");
    CHECK(move(PadAxis::StickY, 100) == "-Up +Down");
}

TEST_CASE_FIXTURE(Stick, "a direction is held for as long as the stick or the d-pad holds it") {
    CHECK(move(PadAxis::HatX, -100) == "+Left");
    CHECK(move(PadAxis::StickX, -100).empty());
    CHECK(move(PadAxis::HatX, 0).empty());
    CHECK(move(PadAxis::StickX, 0) == "-Left");
}

TEST_CASE_FIXTURE(Stick, "each pad has its own state, which goes when it is unplugged") {
    CHECK(move(PadAxis::StickX, 100, 0) == "+Right");
    CHECK(move(PadAxis::StickX, 100, 7) == "+Right");
    decoder.forget(7);
    CHECK(move(PadAxis::StickX, 100, 7) == "+Right");
    CHECK(move(PadAxis::StickX, 100, 0).empty());
}

TEST_CASE("buttons are numbered as on an Xbox pad, and unknown ones are ignored") {
    std::vector<InputEvent> events;
    for (const unsigned button : {0U, 1U, 2U, 3U, 4U, 5U, 7U, 31U})
        PadDecoder::pushButton(0, button, true, events);
    PadDecoder::pushButton(0, 0, false, events);
    CHECK(spelled(events) == "+A +B +X +Y +LB +RB +Start -A");
}

} // namespace pothole::platform
