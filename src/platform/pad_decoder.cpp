#include "pothole/platform/pad_decoder.hpp"

#include <cmath>

namespace pothole::platform {

void PadDecoder::moveAxis(std::size_t pad, PadAxis axis, float position, std::vector<InputEvent>& events) {
    // Two thresholds, so that a stick resting near one of them does not chatter.
    constexpr float pressAt = 45;
    constexpr float releaseAt = 30;
    auto& leaning = m_leaning.at(pad);
    const auto index = static_cast<std::size_t>(axis);
    const int side = position < 0 ? -1 : 1;
    const int now = std::abs(position) > (leaning[index] == side ? releaseAt : pressAt) ? side : 0;

    const bool horizontal = index % 2 == 0;
    const int twin = leaning[(index + 2) % 4]; // The hat for the stick, and the stick for the hat.
    const auto report = [&](int direction, bool down) {
        if (direction == 0 || direction == twin) return;
        const PadControl negative = horizontal ? PadControl::Left : PadControl::Up;
        const PadControl positive = horizontal ? PadControl::Right : PadControl::Down;
        events.emplace_back(PadEvent{pad, direction < 0 ? negative : positive, down});
    };
    if (now == leaning[index]) return;
    report(leaning[index], false);
    report(now, true);
    leaning[index] = now;
}

void PadDecoder::pushButton(std::size_t pad, unsigned button, bool down, std::vector<InputEvent>& events) {
    using enum PadControl;
    // Pads disagree on which of the small buttons in the middle is Start, so each of them counts.
    constexpr std::array controls{South,         East,  West,  North, LeftShoulder,
                                  RightShoulder, Start, Start, Start, Start};
    if (button < controls.size()) events.emplace_back(PadEvent{pad, controls[button], down});
}

} // namespace pothole::platform
