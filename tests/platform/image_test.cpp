#include "pothole/platform/image.hpp"
#include "support/files.hpp"

#include <doctest/doctest.h>

#include <numeric>

namespace pothole::platform {

TEST_CASE("a PNG comes back as it was written, and a damaged one is named") {
    const test::TempFolder folder;
    const auto file = folder.path() / "new folder" / "picture.png";
    Image image = Image::blank(9, 7);
    std::iota(image.pixels.begin(), image.pixels.end(), std::uint8_t{0});
    writePng(file, image);
    CHECK(readImage(file).width == 9);
    CHECK(readImage(file).pixels == image.pixels);

    const std::string bytes = test::readBytes(file);
    for (const std::size_t length : {std::size_t{0}, std::size_t{12}, bytes.size() / 2}) {
        const auto cut = folder.write("cut.png", bytes.substr(0, length));
        CHECK_CONTAINS(test::errorOf([&] { readImage(cut); }), "cut.png: not a readable PNG");
    }
}

} // namespace pothole::platform
