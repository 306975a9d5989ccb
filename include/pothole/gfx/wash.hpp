#pragma once

#include "pothole/gfx/canvas.hpp"

/// Large areas of plain colour. Without a GPU, not reading a texture makes them several times cheaper.
namespace pothole::gfx {

/// One white pixel, which the window draws without a texture. It starts a batch of its own.
const Sprite& untextured();

/// An ellipse that fades from its middle to nothing: a pool of light, or a patch of mist.
void fillGlow(Canvas& canvas, Vec2 middle, Vec2 radii, Color color);
/// The same, turned clockwise.
void fillGlow(Canvas& canvas, Vec2 middle, Vec2 radii, Color color, float rotation);

} // namespace pothole::gfx
