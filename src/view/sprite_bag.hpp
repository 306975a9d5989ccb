#pragma once

#include "pothole/gfx/page.hpp"

namespace pothole::view {

/// Sprites to choose from, each as many times over as its odds.
using SpriteBag = std::vector<gfx::Sprite>;

} // namespace pothole::view
