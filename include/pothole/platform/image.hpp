#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

namespace pothole::platform {

/// Rows of red, green, blue and alpha bytes, top row first.
struct Image {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> pixels;

    static Image blank(int width, int height);

    std::size_t offsetOf(int x, int y) const {
        return 4 *
               (static_cast<std::size_t>(y) * static_cast<std::size_t>(width) + static_cast<std::size_t>(x));
    }
};

/// Both need no display, and throw base::Error.
Image readImage(const std::filesystem::path& file);
void writePng(const std::filesystem::path& file, const Image& image);

} // namespace pothole::platform
