#include "car_look.hpp"

#include <fmt/format.h>

namespace pothole::view {

void drawCar(gfx::Canvas& canvas, const gfx::Atlas& atlas, const CarLook& look, gfx::Vec2 at,
             gfx::SpriteStyle style) {
    const std::string name = fmt::format("car_{}{}", look.model, look.isLarge ? "_large" : "");
    const gfx::Sprite* bare = look.paint ? atlas.find(name + "_bare") : nullptr;
    canvas.sprite(bare != nullptr ? *bare : atlas[name], at, style);
    if (bare == nullptr) return;
    // The bare body is black, so the paint is added to it as light, and keeps its shading.
    style.tint = (style.tint * *look.paint).glowing();
    canvas.sprite(atlas[name + "_coat"], at, style);
}

} // namespace pothole::view
