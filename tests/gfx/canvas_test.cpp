#include "../scenes/fake_window.hpp"
#include "pothole/gfx/atlas.hpp"
#include "pothole/gfx/renderer.hpp"
#include "pothole/gfx/shapes.hpp"
#include "pothole/gfx/text.hpp"
#include "support/files.hpp"

#include <doctest/doctest.h>

namespace pothole::gfx {
namespace {

struct Easel {
    Easel() {
        canvas.begin({1280, 720});
        canvas.onText = [this](const TextRecord& record) { records.push_back(record); };
    }

    Typeface typeface{test::assetFolder() / "fonts" / "game.ttf"};
    Canvas canvas{typeface};
    std::vector<TextRecord> records;
};

} // namespace

TEST_CASE_FIXTURE(Easel, "a wider window shows more at the sides, and none shows more above or below") {
    canvas.begin({640, 480});
    CHECK(canvas.bounds() == stage);
    CHECK(canvas.fromWindow(0, 60) == Vec2{0, 0});
    canvas.begin({3440, 1440});
    CHECK(canvas.bounds() == Rect{-220, 0, 1720, 720});
    CHECK(canvas.fromWindow(1720, 720) == stage.middle());
}

TEST_CASE_FIXTURE(Easel, "text is sharp at every size: one pixel of the glyph to one of the window") {
    for (const platform::PixelSize window : {platform::PixelSize{640, 480}, {1366, 768}, {3840, 2160}}) {
        canvas.begin(window);
        const std::size_t first = canvas.vertices().size();
        drawText(canvas, "Ẩ", {100.3F, 100.7F}, {.size = 40});
        const platform::Vertex& topLeft = canvas.vertices().at(first);
        const platform::Vertex& bottomRight = canvas.vertices().back();
        CHECK(std::abs(topLeft.x - std::round(topLeft.x)) < 0.01F);
        CHECK(std::abs((bottomRight.y - topLeft.y) - (bottomRight.v - topLeft.v)) < 0.01F);
        CHECK(bottomRight.y - topLeft.y > 30 * canvas.pixelsPerUnit());
    }
}

TEST_CASE_FIXTURE(Easel, "text that is too long shrinks, is then cut short, and says so") {
    const float width = textWidth(canvas, "Ngọc Ánh Nguyễn", 24);
    for (const float share : {2.F, 0.8F, 0.3F}) {
        drawText(canvas, "Ngọc Ánh Nguyễn", {500, 100}, {.align = Align::Right, .maxWidth = width * share});
        CHECK(std::abs(records.back().squeeze - std::min(share, 1.F)) < 0.01F);
        CHECK(records.back().box.width < width * share + 0.01F);
        CHECK(std::abs(records.back().box.right() - 500) < 0.01F);
    }
}

TEST_CASE_FIXTURE(Easel, "a paragraph wraps between words, and shrinks to fit its height") {
    const float width = textWidth(canvas, "one two", 24) + 1;
    drawParagraph(canvas, "one two three\nfour", {0, 0, width, 200}, {});
    REQUIRE(records.size() == 3);
    CHECK(records[1].text == "three");
    CHECK(records[1].squeeze == 1);
    CHECK(drawParagraph(canvas, "one two three\nfour", {0, 0, width, 80}, {}) <= 80);
    CHECK(records.back().squeeze < 0.9F);
}

TEST_CASE_FIXTURE(Easel, "shapes and text share a batch, and a scope undoes its clip") {
    fillRect(canvas, {0, 0, 10, 10}, colors::red);
    drawText(canvas, "Rally", {100, 100}, {});
    const std::size_t vertices = canvas.vertices().size();
    {
        const Canvas::Scope scope(canvas);
        canvas.clip({500, 500, 10, 10});
        fillRect(canvas, {0, 0, 10, 10}, colors::red);
        CHECK(canvas.vertices().size() == vertices);
    }
    fillRect(canvas, {0, 0, 10, 10}, colors::red);
    CHECK(canvas.vertices().size() > vertices);
    CHECK(canvas.batches().size() == 1);
}

TEST_CASE_FIXTURE(Easel, "letters come back a frame after the glyph page has filled up") {
    int size = 200;
    while (typeface.glyph(U'W', size).page) ++size;
    canvas.begin({1280, 720});
    CHECK(typeface.glyph(U'W', size).page);
}

TEST_CASE_FIXTURE(Easel, "a texture is made once, and dropped when it has long been idle") {
    const Atlas atlas(test::assetFolder() / "atlas");
    test::FakeWindow window;
    Renderer renderer;
    canvas.sprite(atlas["heart"], {50, 50});
    for (int frame = 0; frame < 1000; ++frame) renderer.draw(canvas, window);
    CHECK(window.texturesMade == 1);
    canvas.begin({1280, 720});
    for (int frame = 0; frame < 1000; ++frame) renderer.draw(canvas, window);
    CHECK(window.textures.empty());
}

} // namespace pothole::gfx
