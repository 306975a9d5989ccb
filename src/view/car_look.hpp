#pragma once

#include "pothole/gfx/atlas.hpp"
#include "pothole/gfx/canvas.hpp"

#include <optional>

namespace pothole::view {

struct CarLook {
    std::string_view model;
    std::optional<gfx::Color> paint; ///< In place of the model's own colour.
    bool isLarge = false;            ///< Three times the size that it has in a race.
};

void drawCar(gfx::Canvas& canvas, const gfx::Atlas& atlas, const CarLook& look, gfx::Vec2 at,
             gfx::SpriteStyle style);

} // namespace pothole::view
