#pragma once

#include "pothole/platform/window.hpp"

#include <SFML/System/Vector2.hpp>

namespace pothole::platform {

inline sf::Vector2u unsignedSize(int width, int height) {
    return {static_cast<unsigned>(width), static_cast<unsigned>(height)};
}

inline PixelSize signedSize(sf::Vector2u size) {
    return {static_cast<int>(size.x), static_cast<int>(size.y)};
}

} // namespace pothole::platform
