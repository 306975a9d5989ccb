#pragma once

#include "pothole/gfx/canvas.hpp"

/// Flat shapes. Slanted edges get a one-pixel fringe, because multisampling is too slow without a GPU.
namespace pothole::gfx {

void fillRect(Canvas& canvas, const Rect& area, Color color);
void fillDownward(Canvas& canvas, const Rect& area, Color top, Color bottom);
void fillRightward(Canvas& canvas, const Rect& area, Color left, Color right);

/// A convex shape, given clockwise.
void fillPolygon(Canvas& canvas, std::span<const Vec2> points, Color color);

/// Leans to the right like the italics. `area` is its extent at half height.
void fillSlanted(Canvas& canvas, const Rect& area, Color color, float lean = 0.16F);
void fillRounded(Canvas& canvas, const Rect& area, float radius, Color color);
void fillCircle(Canvas& canvas, Vec2 middle, float radius, Color color);

void strokeLine(Canvas& canvas, Vec2 from, Vec2 to, float width, Color color);
void strokeRect(Canvas& canvas, const Rect& area, float width, Color color);

/// Angles are clockwise from straight up.
void strokeArc(Canvas& canvas, Vec2 middle, float radius, float width, float from, float to, Color color);

} // namespace pothole::gfx
