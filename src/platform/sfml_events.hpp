#pragma once

#include "pothole/platform/pad_decoder.hpp"

#include <SFML/Window/Window.hpp>

#include <string>

namespace pothole::platform {

/// Empties SFML's queue into `events`.
void pollEvents(sf::Window& window, PadDecoder& pads, std::vector<InputEvent>& events);

std::string labelOnLayout(Key key);

} // namespace pothole::platform
