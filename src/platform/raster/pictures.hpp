#pragma once

#include "pothole/platform/window.hpp"

// Pixels here are 0xAARRGGBB, with premultiplied alpha.
namespace pothole::platform::raster {

/// From an Image's four bytes.
inline std::uint32_t pixelOf(const std::uint8_t* bytes) {
    return std::uint32_t{bytes[3]} << 24U | std::uint32_t{bytes[0]} << 16U | std::uint32_t{bytes[1]} << 8U |
           bytes[2];
}

/// Its rows are woven together in eights, so that a turned sprite is read from as few lines of the cache as
/// an upright one.
struct Texture {
    static constexpr int weaveBits = 3;
    static constexpr int weave = 1 << weaveBits;

    explicit Texture(PixelSize texelSize);

    /// From an image of the same size.
    void copyRows(const Image& image, int firstRow, int rowCount);

    PixelSize size;
    std::vector<std::uint32_t> texels;
};

struct Frame {
    static constexpr int longestVector = 16;

    explicit Frame(PixelSize pixelSize);

    std::uint32_t* row(int y) { return pixels.data() + std::ptrdiff_t{y} * stride; }

    PixelSize size;
    int stride; ///< A row has spare pixels, so that a whole vector can be written at its end.
    std::vector<std::uint32_t> pixels;
};

} // namespace pothole::platform::raster
