#pragma once

#include "pothole/platform/input_event.hpp"

#include <array>
#include <vector>

namespace pothole::platform {

enum class PadAxis : std::uint8_t { StickX, StickY, HatX, HatY };

/// Turns a pad's raw axes and buttons into presses and releases of PadControl.
class PadDecoder {
public:
    /// `position` runs from -100 (left, up) to 100.
    void moveAxis(std::size_t pad, PadAxis axis, float position, std::vector<InputEvent>& events);

    /// For raw buttons, numbered as on a wired Xbox pad under Linux. The game itself asks SDL which is which.
    static void pushButton(std::size_t pad, unsigned button, bool down, std::vector<InputEvent>& events);

    void forget(std::size_t pad) { m_leaning.at(pad) = {}; }

private:
    std::array<std::array<int, 4>, maxPads> m_leaning{}; // -1, 0 or 1 for each axis.
};

} // namespace pothole::platform
