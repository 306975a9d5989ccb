#pragma once

#include <X11/Xlib.h>

namespace pothole::platform {

/// Our own, beside SFML's. Null if it cannot be opened, which `requireDisplay` rules out.
inline Display* xConnection() {
    // Kept open: an X server resets when its last client leaves, and would turn SFML away meanwhile.
    static Display* const display = XOpenDisplay(nullptr);
    return display;
}

} // namespace pothole::platform
