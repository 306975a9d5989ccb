#include "desktop.hpp"
#include "pothole/gfx/color.hpp"

namespace pothole::test {
namespace {

/// How many pixels of an area of the stage have about this colour, in a 640 x 480 window.
int pixelsLike(const platform::Image& image, const gfx::Rect& onStage, std::uint32_t hex) {
    constexpr int topBar = 60;
    const gfx::Color color = gfx::rgb(hex);
    int count = 0;
    for (int y = static_cast<int>(onStage.y) / 2; y < static_cast<int>(onStage.bottom()) / 2; ++y) {
        for (int x = static_cast<int>(onStage.x) / 2; x < static_cast<int>(onStage.right()) / 2; ++x) {
            const auto isNear = [&](std::size_t channel, float wanted) {
                return std::abs(gfx::real(image.pixels[image.offsetOf(x, y + topBar) + channel]) -
                                wanted * 255) < 30;
            };
            if (isNear(0, color.r) && isNear(1, color.g) && isNear(2, color.b)) ++count;
        }
    }
    return count;
}

} // namespace

TEST_CASE_FIXTURE(Desktop, "a real frame of a race shows each layer in its place") {
    const std::string track =
        file("layers.json", R"({"level": 1, "sections": [{"length": 900, "environment": "desert"}],
        "items": [{"kind": "booster", "at": 40, "lane": 1}, {"kind": "snow_pile", "at": 40, "lane": -1}]})");
    SUBCASE("by the game's own rasteriser") {}
    SUBCASE("by OpenGL") {
        drawsWithOpenGl = true;
    }
    launch({"race", "--mode", "obstacle", "--track", track});
    expect("menu");
    expect("race");

    struct Layer {
        std::string name;
        gfx::Rect area;
        std::uint32_t color;
        int leastPixels;
    };
    const std::vector<Layer> layers{
        {"ground", {280, 0, 100, 280}, 0xe0af62, 3000}, {"road", {500, 20, 280, 100}, 0x454a57, 5000},
        {"kerb", {815, 20, 30, 300}, 0xef3e36, 150},    {"booster", {700, 170, 80, 100}, 0x35d4ff, 40},
        {"hazard", {510, 170, 80, 100}, 0xf4f8ff, 100}, {"start line", {470, 500, 340, 50}, 0xfff8ea, 800},
        {"car", {610, 555, 60, 85}, 0xe03830, 100},     {"score", {30, 50, 100, 60}, 0xffc531, 30},
    };
    // The race fades in.
    waitUntil("the first full frame", [&] {
        return pixelsLike(screenshot(), layers[0].area, layers[0].color) > layers[0].leastPixels;
    });
    const platform::Image image = screenshot();
    for (const Layer& layer : layers)
        CHECK_MESSAGE(pixelsLike(image, layer.area, layer.color) > layer.leastPixels, layer.name);
}

} // namespace pothole::test
