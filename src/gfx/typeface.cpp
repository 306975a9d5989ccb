#include "pothole/gfx/typeface.hpp"

#include "pothole/base/error.hpp"
#include "pothole/base/text.hpp"
#include "pothole/base/text_file.hpp"

#include <ft2build.h>
#include FT_FREETYPE_H

// FreeType itself, which SFML also uses: SFML's fonts cannot even measure text without a display.
namespace pothole::gfx {
namespace {

constexpr int firstSide = 1024;
constexpr int largestSide = 2048;
constexpr int solidSide = 8;
constexpr int border = 1; ///< Transparent, and part of the glyph, so that a stretched one keeps soft edges.

} // namespace

struct Typeface::FreeType {
    std::string fontBytes;
    FT_Library library = nullptr;
    FT_Face face = nullptr;

    FreeType() = default;
    FreeType(const FreeType&) = delete;
    FreeType& operator=(const FreeType&) = delete;
    ~FreeType() { FT_Done_FreeType(library); }
};

Typeface::Typeface(const std::filesystem::path& fontFile) : m_freeType(std::make_unique<FreeType>()) {
    auto& [bytes, library, face] = *m_freeType;
    bytes = base::readBinaryFile(fontFile, 64 * base::mebibyte);
    if (FT_Init_FreeType(&library) != 0 ||
        FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(bytes.data()),
                           static_cast<FT_Long>(bytes.size()), 0, &face) != 0 ||
        face->units_per_EM == 0) {
        base::fail("{}: not a readable font", base::pathText(fontFile));
    }
    startPage(firstSide);
}

Typeface::~Typeface() = default;

bool Typeface::has(char32_t letter) const {
    return FT_Get_Char_Index(m_freeType->face, letter) != 0;
}

float Typeface::advance(char32_t letter) {
    const auto [entry, isNew] = m_advances.try_emplace(letter);
    FT_Face face = m_freeType->face;
    if (isNew && FT_Load_Char(face, letter, FT_LOAD_NO_SCALE) == 0) {
        entry->second = real(face->glyph->advance.x) / real(face->units_per_EM);
    }
    return entry->second;
}

float Typeface::width(std::u32string_view letters) {
    float sum = 0;
    for (const char32_t letter : letters) sum += advance(letter);
    return sum;
}

const Sprite& Typeface::glyph(char32_t letter, int pixelSize) {
    const auto [entry, isNew] = m_glyphs.try_emplace(static_cast<std::uint64_t>(pixelSize) << 32U | letter);
    if (isNew) entry->second = paintGlyph(letter, pixelSize);
    return entry->second;
}

bool Typeface::clearIfFull() {
    if (!m_full) return false;
    startPage(std::min(m_page->image().width * 2, largestSide));
    return true;
}

void Typeface::startPage(int side) {
    m_page = std::make_unique<Page>(side, side);
    m_glyphs.clear();
    platform::Image& image = m_page->paint(0, solidSide);
    for (int y = 0; y < solidSide; ++y) std::fill_n(&image.pixels[image.offsetOf(0, y)], 4 * solidSide, 255);
    m_solid = {m_page.get(), {2, 2, solidSide - 4, solidSide - 4}, {}};
    m_penX = m_rowBottom = solidSide;
    m_rowTop = 0;
    m_full = false;
}

Sprite Typeface::paintGlyph(char32_t letter, int pixelSize) {
    FT_Face face = m_freeType->face;
    FT_Set_Pixel_Sizes(face, 0, static_cast<FT_UInt>(pixelSize));
    if (FT_Load_Char(face, letter, FT_LOAD_RENDER | FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP) != 0) return {};
    const FT_Bitmap& bitmap = face->glyph->bitmap;
    const int width = static_cast<int>(bitmap.width) + 2 * border;
    const int height = static_cast<int>(bitmap.rows) + 2 * border;
    const int side = m_page->image().width;
    if (bitmap.width == 0 || width > largestSide || height > largestSide) return {};

    if (m_penX + width > side) std::tie(m_penX, m_rowTop) = std::pair(0, m_rowBottom);
    m_full = m_full || width > side || m_rowTop + height > side;
    if (m_full) return {};

    platform::Image& image = m_page->paint(m_rowTop, height);
    for (int y = 0; y < height - 2 * border; ++y) {
        const unsigned char* const row = bitmap.buffer + std::ptrdiff_t{y} * bitmap.pitch;
        for (int x = 0; x < width - 2 * border; ++x) {
            std::fill_n(&image.pixels[image.offsetOf(m_penX + border + x, m_rowTop + border + y)], 4, row[x]);
        }
    }
    const Sprite sprite{m_page.get(),
                        {real(m_penX), real(m_rowTop), real(width), real(height)},
                        {real(border - face->glyph->bitmap_left), real(border + face->glyph->bitmap_top)}};
    m_penX += width;
    m_rowBottom = std::max(m_rowBottom, m_rowTop + height);
    return sprite;
}

} // namespace pothole::gfx
