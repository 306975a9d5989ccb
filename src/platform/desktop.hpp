#pragma once

#include "pothole/platform/window.hpp"

#include <SFML/Window/WindowHandle.hpp>

#include <optional>

/// What SFML cannot ask of the desktop. There is a source for X11 and one for Windows.
namespace pothole::platform::desktop {

#if defined(POTHOLE_X11) || defined(_WIN32)

/// Where the largest window would be on the main screen, clear of any task bar: the corner of its frame, and
/// the size of what is inside.
std::optional<PixelRect> roomForWindow();

/// Whether a window can fill its screen and come back as it was. SFML would make a new one each time.
bool canFillScreen();
void fillScreen(sf::WindowHandle window, bool fill);

#else

inline std::optional<PixelRect> roomForWindow() {
    return std::nullopt;
}
inline bool canFillScreen() {
    return false;
}
inline void fillScreen(sf::WindowHandle /*window*/, bool /*fill*/) {}

#endif

} // namespace pothole::platform::desktop
