#include "pictures.hpp"

namespace pothole::platform::raster {

Texture::Texture(PixelSize texelSize)
    : size(texelSize),
      texels(static_cast<std::size_t>(size.width) * static_cast<std::size_t>(size.height + weave)) {}

void Texture::copyRows(const Image& image, int firstRow, int rowCount) {
    for (int y = firstRow; y < firstRow + rowCount; ++y) {
        const std::uint8_t* const from = &image.pixels[image.offsetOf(0, y)];
        std::uint32_t* const to = texels.data() + std::ptrdiff_t{y - y % weave} * size.width + y % weave;
        for (std::ptrdiff_t x = 0; x < size.width; ++x) to[weave * x] = pixelOf(from + 4 * x);
    }
}

Frame::Frame(PixelSize pixelSize)
    : size(pixelSize), stride(size.width + longestVector),
      pixels(static_cast<std::size_t>(stride) * static_cast<std::size_t>(size.height)) {}

} // namespace pothole::platform::raster
