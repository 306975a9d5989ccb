#pragma once

#include <functional>

namespace pothole::platform {

/// Throws base::Error unless a window can be opened. SFML itself aborts, and that cannot be caught.
void requireDisplay();

/// Xlib ends the process inside whichever call finds its server gone. While this object lives, `finish` runs
/// first, inside that call and so perhaps in the middle of a frame. From its making on, the exit status is 0:
/// before it the program has failed to start, and after it there is nothing left to lose.
class DisplayLossHandler {
public:
    explicit DisplayLossHandler(std::function<void()> finish);
    ~DisplayLossHandler();
    DisplayLossHandler(const DisplayLossHandler&) = delete;
    DisplayLossHandler& operator=(const DisplayLossHandler&) = delete;

private:
    std::function<void()> m_finish;
};

} // namespace pothole::platform
