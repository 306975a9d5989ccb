#pragma once

#include "pothole/gfx/page.hpp"

#include <memory>
#include <string_view>
#include <unordered_map>

namespace pothole::gfx {

/// A font, whose letters are painted onto one page at the size they have on screen.
class Typeface {
public:
    /// Throws base::Error.
    explicit Typeface(const std::filesystem::path& fontFile);
    ~Typeface();
    Typeface(const Typeface&) = delete;
    Typeface& operator=(const Typeface&) = delete;

    bool has(char32_t letter) const;

    /// How far the pen moves, for a font size of 1.
    float advance(char32_t letter);
    float width(std::u32string_view letters);

    /// Anchored where the pen stands on the baseline. Empty for a space, and while the page is full.
    const Sprite& glyph(char32_t letter, int pixelSize);

    /// Plain white on the same page, so that shapes and text go into one batch.
    const Sprite& solid() const { return m_solid; }

    /// Between frames: makes room if the page has filled up. True if it had.
    bool clearIfFull();

private:
    struct FreeType;

    void startPage(int side);
    Sprite paintGlyph(char32_t letter, int pixelSize);

    std::unique_ptr<FreeType> m_freeType;
    std::unique_ptr<Page> m_page;
    Sprite m_solid;
    std::unordered_map<std::uint64_t, Sprite> m_glyphs;
    std::unordered_map<char32_t, float> m_advances;
    int m_penX = 0; // Glyphs are packed in rows.
    int m_rowTop = 0;
    int m_rowBottom = 0;
    bool m_full = false;
};

} // namespace pothole::gfx
