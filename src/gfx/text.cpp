#include "pothole/gfx/text.hpp"

#include "pothole/base/text.hpp"

namespace pothole::gfx {
namespace {

constexpr float capHeight = 0.71F; ///< Of the font size.
constexpr float lineHeight = 1.35F;
constexpr float mostSqueeze = 0.7F;

float alignShare(Align align) {
    if (align == Align::Left) return 0;
    return align == Align::Middle ? 0.5F : 1;
}

void drawLetters(Canvas& canvas, std::u32string_view letters, Vec2 pen, float size, float pulse,
                 Color color) {
    Typeface& typeface = canvas.typeface();
    const int pixelSize = std::max(1, static_cast<int>(std::lround(size * canvas.pixelsPerUnit())));
    // At rest, glyphs stand on whole pixels, where they are sharp and need no filtering.
    const bool resting = pulse == 1;
    const Canvas::Scope scope(canvas);
    canvas.setSmooth(!resting);
    for (const char32_t letter : letters) {
        const Sprite& glyph = typeface.glyph(letter, pixelSize);
        if (glyph.page)
            canvas.sprite(glyph, resting ? canvas.snapped(pen) : pen,
                          {color, pulse / canvas.pixelsPerUnit()});
        pen.x += typeface.advance(letter) * size * pulse;
    }
}

float drawLine(Canvas& canvas, std::string_view text, Vec2 at, const TextStyle& style,
               float squeezedAlready) {
    Typeface& typeface = canvas.typeface();
    std::u32string letters = base::decodeUtf8(text);
    const float squeeze = std::min(1.F, style.maxWidth / std::max(typeface.width(letters) * style.size, 1.F));
    const float size = style.size * std::max(squeeze, mostSqueeze);
    if (squeeze < mostSqueeze) {
        float room = style.maxWidth / size - typeface.advance(U'…');
        const auto firstLost = std::ranges::find_if(
            letters, [&](char32_t letter) { return (room -= typeface.advance(letter)) < 0; });
        letters.replace(firstLost, letters.end(), U"…");
    }

    const float width = typeface.width(letters) * size * style.pulse;
    const float height = capHeight * size * style.pulse;
    const Vec2 pen{at.x - width * alignShare(style.align), at.y + height / 2};
    if (style.shadow) {
        const float depth = std::max(1.5F, size / 18);
        // Deepest at the lower right, but all round, for pale words on pale ground.
        for (const Vec2 offset : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{-1, 1}, Vec2{depth, depth}})
            drawLetters(canvas, letters, pen + offset, size, style.pulse,
                        colors::ink.faded(style.color.a * 0.9F));
    }
    drawLetters(canvas, letters, pen, size, style.pulse, style.color);
    if (canvas.onText && !text.empty()) {
        canvas.onText({std::string(text), canvas.onStage({pen.x, pen.y - height, width, height}),
                       squeeze * squeezedAlready});
    }
    return width;
}

std::vector<std::string> wrap(Canvas& canvas, std::string_view text, float size, float width) {
    std::vector<std::string> lines;
    for (const std::string_view paragraph : base::split(text, '\n')) {
        lines.emplace_back();
        for (const std::string_view word : base::words(paragraph)) {
            const std::string longer = lines.back() + (lines.back().empty() ? "" : " ") + std::string(word);
            if (lines.back().empty() || textWidth(canvas, longer, size) <= width) {
                lines.back() = longer;
            } else {
                lines.emplace_back(word);
            }
        }
    }
    return lines;
}

} // namespace

std::string drawable(const Typeface& typeface, std::string_view text) {
    std::u32string letters = base::decodeUtf8(text);
    std::ranges::replace_if(letters, [&](char32_t letter) { return !typeface.has(letter); }, U'?');
    return base::encodeUtf8(letters);
}

float textWidth(Canvas& canvas, std::string_view text, float size) {
    return canvas.typeface().width(base::decodeUtf8(text)) * size;
}

float drawText(Canvas& canvas, std::string_view text, Vec2 at, const TextStyle& style) {
    return drawLine(canvas, text, at, style, 1);
}

float paragraphHeight(Canvas& canvas, std::string_view text, float size, float width) {
    return real(wrap(canvas, text, size, width).size()) * size * lineHeight;
}

float drawParagraph(Canvas& canvas, std::string_view text, const Rect& area, TextStyle style) {
    const float fullSize = style.size;
    auto lines = wrap(canvas, text, style.size, area.width);
    while (real(lines.size()) * style.size * lineHeight > area.height &&
           style.size > fullSize * mostSqueeze) {
        style.size -= 1;
        lines = wrap(canvas, text, style.size, area.width);
    }
    style.maxWidth = area.width;
    const float step = style.size * lineHeight;
    Vec2 at{area.x + area.width * alignShare(style.align), area.y + step / 2};
    for (const std::string& line : lines) {
        drawLine(canvas, line, at, style, style.size / fullSize);
        at.y += step;
    }
    return real(lines.size()) * step;
}

} // namespace pothole::gfx
