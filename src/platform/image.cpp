#include "pothole/platform/image.hpp"

#include "pothole/base/atomic_file.hpp"
#include "pothole/base/error.hpp"
#include "pothole/base/text.hpp"
#include "pothole/base/text_file.hpp"

#include <png.h>

// libpng, because SFML 2.5 cannot encode to memory and reports a bad image only on standard error.
namespace pothole::platform {

Image Image::blank(int width, int height) {
    Image image{width, height, {}};
    image.pixels.resize(image.offsetOf(0, height));
    return image;
}

Image readImage(const std::filesystem::path& file) {
    constexpr png_uint_32 longestSide = 8192;
    const std::string bytes = base::readBinaryFile(file, 64 * base::mebibyte);
    png_image png{.version = PNG_IMAGE_VERSION};
    if (png_image_begin_read_from_memory(&png, bytes.data(), bytes.size()) != 0) {
        if (png.width > longestSide || png.height > longestSide) {
            png_image_free(&png);
            base::fail("{}: the picture is wider or taller than {} pixels", base::pathText(file),
                       longestSide);
        }
        png.format = PNG_FORMAT_RGBA;
        Image image = Image::blank(static_cast<int>(png.width), static_cast<int>(png.height));
        if (png_image_finish_read(&png, nullptr, image.pixels.data(), 0, nullptr) != 0) return image;
    }
    base::fail("{}: not a readable PNG picture: {}", base::pathText(file),
               static_cast<const char*>(png.message));
}

void writePng(const std::filesystem::path& file, const Image& image) {
    png_image png{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<png_uint_32>(image.width),
                  .height = static_cast<png_uint_32>(image.height),
                  .format = PNG_FORMAT_RGBA,
                  .flags = PNG_IMAGE_FLAG_FAST};
    std::string bytes(image.pixels.size() * 2 + base::kibibyte, '\0');
    png_alloc_size_t size = bytes.size();
    if (png_image_write_to_memory(&png, bytes.data(), &size, 0, image.pixels.data(), 0, nullptr) == 0) {
        base::fail("{}: cannot encode the picture: {}", base::pathText(file),
                   static_cast<const char*>(png.message));
    }
    bytes.resize(size);
    base::writeFileAtomically(file, bytes);
}

} // namespace pothole::platform
