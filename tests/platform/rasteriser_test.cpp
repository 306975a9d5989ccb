#include "platform/raster/rasteriser.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

namespace pothole::platform::raster {
namespace {

using Rgba = std::array<std::uint8_t, 4>;

constexpr PixelSize frameSize{50, 40};
constexpr DrawStyle blendedOver{.clip = {0, 0, 50, 40}, .smooth = false};
constexpr Rgba untinted{255, 255, 255, 255};

/// Two triangles over the whole frame, with the texels from 0 to `texels` both ways.
std::vector<Vertex> wholeFrame(Rgba left, Rgba right, float texels = 0) {
    const Vertex topRight{50, 0, right, texels, 0};
    const Vertex bottomLeft{0, 40, left, 0, texels};
    return {{0, 0, left, 0, 0}, topRight, bottomLeft, bottomLeft, topRight, {50, 40, right, texels, texels}};
}

Texture chequerboard() {
    Texture texture({2, 2});
    texture.copyRows({2, 2, {200, 0, 0, 255, 0, 100, 0, 255, 0, 0, 0, 0, 0, 0, 100, 128}}, 0, 2);
    return texture;
}

void rasterise(Frame& frame, std::span<const Vertex> vertices, const Texture* texture,
               const DrawStyle& style) {
    Rasteriser rasteriser;
    rasteriser.add(vertices, texture, style);
    rasteriser.drawOnto(frame);
}

int pixelsOf(Frame& frame, std::uint32_t pixel) {
    int count = 0;
    for (int y = 0; y < frame.size.height; ++y)
        count += static_cast<int>(std::count(frame.row(y), frame.row(y) + frame.size.width, pixel));
    return count;
}

} // namespace

TEST_CASE("triangles that share edges draw each pixel exactly once") {
    Frame frame(frameSize);
    const Rgba adds{0, 0, 10, 0};
    const auto rim = [&](int step) {
        const float angle = static_cast<float>(step % 37) * 6.2831853F / 37;
        return Vertex{21.5F + 90 * std::cos(angle), 17.5F + 90 * std::sin(angle), adds, 0, 0};
    };
    for (int step = 0; step < 37; ++step)
        rasterise(frame, std::array{Vertex{21.5F, 17.5F, adds, 0, 0}, rim(step), rim(step + 1)}, nullptr,
                  blendedOver);
    CHECK(pixelsOf(frame, 0xff00000a) == 50 * 40);
}

TEST_CASE("nothing is drawn outside the clip or the frame, or for a triangle without a place") {
    Frame frame(frameSize);
    rasterise(frame, wholeFrame(untinted, untinted), nullptr, {.clip = {3, 5, 20, 7}});
    CHECK(pixelsOf(frame, 0xffffffff) == 20 * 7);
    CHECK(frame.row(5)[3] == 0xffffffff);

    const float nowhere = std::nanf("");
    rasterise(frame,
              std::array{Vertex{0, 0, untinted, 0, 0}, Vertex{nowhere, 9, untinted, 0, 0},
                         Vertex{9, 30, untinted, 0, 0}},
              nullptr, blendedOver);
    CHECK(pixelsOf(frame, 0xffffffff) == 20 * 7);

    const std::array huge{Vertex{-1e5F, -1e5F, untinted, 0, 0}, Vertex{3e5F, -1e5F, untinted, 0, 0},
                          Vertex{-1e5F, 3e5F, untinted, 0, 0}};
    rasterise(frame, huge, nullptr, {.clip = {-9, -9, 999, 999}});
    CHECK(std::ranges::count(frame.pixels, 0xffffffff) == 50 * 40);
}

TEST_CASE("texels are tinted, and blended by premultiplied alpha unless they are opaque") {
    const Texture texture = chequerboard();
    Frame frame(frameSize);
    const Rgba grey{100, 100, 100, 255};
    rasterise(frame, wholeFrame(grey, grey), nullptr, blendedOver);
    const Rgba halfRed{128, 255, 255, 255};
    rasterise(frame, wholeFrame(halfRed, halfRed, 2), &texture, blendedOver);
    for (const std::uint32_t quarter : {0xff640000U, 0xff006400U, 0xff646464U, 0xff323296U})
        CHECK(pixelsOf(frame, quarter) == 25 * 20);

    rasterise(frame, wholeFrame(halfRed, halfRed, 2), &texture,
              {.clip = blendedOver.clip, .opaque = true, .smooth = false});
    CHECK(frame.row(30)[5] == 0xff000000);
}

TEST_CASE("two triangles that make no convex quadrilateral keep their dent") {
    Frame frame(frameSize);
    std::vector<Vertex> dart = wholeFrame(untinted, untinted);
    dart[0].x = 24;
    dart[0].y = 20;
    dart[5].x = 150;
    dart[5].y = -20;
    Frame apart(frameSize);
    for (const std::size_t first : {0U, 3U})
        rasterise(apart, std::span(dart).subspan(first, 3), nullptr, blendedOver);
    rasterise(frame, dart, nullptr, blendedOver);
    CHECK(frame.pixels == apart.pixels);
    CHECK(pixelsOf(frame, 0xffffffff) > 100);
}

TEST_CASE("every texel of a texture is found, also after some rows were changed") {
    Image image = Image::blank(50, 40);
    for (std::size_t i = 0; i < image.pixels.size(); ++i)
        image.pixels[i] = i % 4 == 3 ? 255 : static_cast<std::uint8_t>(i * 7 + i / 256);
    Texture texture(frameSize);
    texture.copyRows(image, 13, 27);
    texture.copyRows(image, 0, 13);
    std::vector<Vertex> corners = wholeFrame(untinted, untinted);
    for (Vertex& corner : corners) std::tie(corner.u, corner.v) = std::pair(corner.x, corner.y);
    for (const bool smooth : {false, true}) {
        Frame frame(frameSize);
        rasterise(frame, corners, &texture, {.clip = blendedOver.clip, .smooth = smooth});
        int wrong = 0;
        for (int i = 0; i < 50 * 40; ++i)
            wrong +=
                frame.row(i / 50)[i % 50] == pixelOf(&image.pixels[image.offsetOf(i % 50, i / 50)]) ? 0 : 1;
        CHECK(wrong == 0);
    }
}

TEST_CASE("light adds up to white and no further") {
    Frame frame(frameSize);
    const Rgba light{200, 100, 0, 0};
    for (int time = 0; time < 2; ++time) rasterise(frame, wholeFrame(light, light), nullptr, blendedOver);
    CHECK(pixelsOf(frame, 0xffffc800) == 50 * 40);
}

TEST_CASE("colours and smoothed texels change evenly") {
    Frame frame(frameSize);
    rasterise(frame, wholeFrame({0, 0, 0, 255}, {0, 0, 200, 255}), nullptr, blendedOver);
    for (const unsigned x : {0U, 17U, 49U}) CHECK(frame.row(20)[x] == 0xff000002 + 4 * x);

    const Texture texture = chequerboard();
    rasterise(frame, wholeFrame(untinted, untinted, 2), &texture, {.clip = blendedOver.clip, .opaque = true});
    CHECK(frame.row(0)[0] == 0xffc80000);
    CHECK(frame.row(0)[49] == 0xff006400);
    CHECK((frame.row(0)[22] >> 16U & 0xffU) == doctest::Approx(120).epsilon(0.015));
    CHECK((frame.row(0)[22] >> 8U & 0xffU) == doctest::Approx(40).epsilon(0.04));
}

} // namespace pothole::platform::raster
