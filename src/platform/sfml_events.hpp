#pragma once

#include "sfml_version.hpp"
#include "typing_keys.hpp"

#include <SFML/Window/Window.hpp>

#include <string>

namespace pothole::platform {

sf::WindowHandle handleOf(const sf::Window& window);

/// The events of a window, its keyboard and its mouse.
class EventReader {
public:
    /// Each time that the window has been made.
    void listenTo(const sf::Window& window);
    /// Empties SFML's queue into `events`.
    void poll(sf::Window& window, std::vector<InputEvent>& events);

private:
#if POTHOLE_X11_TYPING_KEYS
    TypingKeys m_typingKeys;
#endif
};

/// A press for each key that is down.
std::vector<InputEvent> heldKeys();

std::string labelOnLayout(Key key);

} // namespace pothole::platform
