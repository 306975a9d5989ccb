#pragma once

#include "pothole/gfx/canvas.hpp"

namespace pothole::gfx {

enum class Align : std::uint8_t { Left, Middle, Right };

struct TextStyle {
    float size = 24;
    Color color = colors::paper;
    Align align = Align::Left;
    float maxWidth = 1200; ///< Longer text shrinks a little, and is then cut short.
    bool shadow = false;
    float pulse = 1; ///< A passing change of size, drawn by stretching the letters.
};

/// With a question mark for each letter that the font lacks.
std::string drawable(const Typeface& typeface, std::string_view text);

float textWidth(Canvas& canvas, std::string_view text, float size);

/// One line. `at.y` is halfway up the capitals. Returns its width.
float drawText(Canvas& canvas, std::string_view text, Vec2 at, const TextStyle& style);

/// What `drawParagraph` needs to draw it at full size.
float paragraphHeight(Canvas& canvas, std::string_view text, float size, float width);

/// Wrapped from the top of `area`, and shrunk if it is too long for it. Returns the height used.
float drawParagraph(Canvas& canvas, std::string_view text, const Rect& area, TextStyle style);

} // namespace pothole::gfx
