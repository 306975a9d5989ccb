#include "life/samples.hpp"
#include "pothole/life/render.hpp"

#include <algorithm>
#include <limits>

namespace pothole::life {

TEST_CASE("each pixel shows the share of its cells that are alive, at every zoom") {
    const Pattern pattern = randomSquare(70, 1, {-40, -30})
                                .stamped(fromText("16o$16o$16o$16o$16o$16o$16o$16o!"), {32, 1})
                                .withCell({90, 60});
    const auto cells = pattern.cells();
    for (int zoom = 0; zoom <= 8; ++zoom) {
        for (const Cell corner : {Cell{-53, -37}, Cell{5, 3}, Cell{30, -2}}) {
            INFO("zoom ", zoom, " from ", corner.x, ", ", corner.y);
            constexpr std::int64_t width = 37;
            constexpr std::int64_t height = 23;
            const std::int64_t side = std::int64_t{1} << zoom;
            const Picture picture = render(pattern, {corner, zoom, width, height});
            REQUIRE(((corner.x - picture.corner.x) >> zoom) == 0);
            REQUIRE(((corner.y - picture.corner.y) >> zoom) == 0);

            std::vector<std::int64_t> counts(width * height);
            for (const Cell cell : cells) {
                const Cell pixel{(cell.x - picture.corner.x) >> zoom, (cell.y - picture.corner.y) >> zoom};
                if (pixel.x < 0 || pixel.x >= width || pixel.y < 0 || pixel.y >= height) continue;
                ++counts[static_cast<std::size_t>(pixel.y * width + pixel.x)];
            }
            const auto shadeOf = [&](std::int64_t count) {
                return count == 0 ? 0 : 1 + count * 254 / (side * side);
            };
            CHECK(std::ranges::equal(picture.density, counts, {}, {}, shadeOf));
        }
    }
}

TEST_CASE("a picture of 2^96 cells costs no more than its pixels") {
    const Pattern vast = fromText(fieldOfBlocks(50));
    for (const int zoom : {0, 3, 4, 5, 20, 42}) {
        INFO("zoom ", zoom);
        const Picture picture = render(vast, {{-12345, -678}, zoom, 100, 100});
        CHECK(picture.squaresVisited < 2 * picture.density.size());
        if (zoom >= 3) CHECK(std::ranges::count(picture.density, 1 + 254 / 16) == 100 * 100);
    }
}

TEST_CASE("a lone cell shows from any distance, and the plane's ends do not wrap") {
    constexpr auto least = std::numeric_limits<std::int64_t>::min();
    constexpr auto most = std::numeric_limits<std::int64_t>::max();
    const Pattern lone = Pattern().withCell({5, 5});
    CHECK(std::ranges::count(render(lone, {{least, least + 1}, largestZoom, 8, 8}).density, 1) == 1);
    CHECK(std::ranges::count(render(lone, {{most, most}, largestZoom, 8, 8}).density, 0) == 64);
    CHECK(render({}, {{}, 0, 3, 2}).density == std::vector<std::uint8_t>(6));
}

} // namespace pothole::life
