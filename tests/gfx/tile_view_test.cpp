#include "pothole/gfx/shapes.hpp"
#include "pothole/gfx/tile_view.hpp"
#include "support/files.hpp"

#include <doctest/doctest.h>

#include <limits>

namespace pothole::gfx::tile_tests {
namespace {

constexpr Rect viewArea{100, 60, 800, 600};
constexpr std::int64_t farAway = (std::int64_t{1} << 62U) + 12345;
constexpr TileBox everything{{-farAway, -farAway}, {farAway, farAway}};

struct Easel {
    Easel() { canvas.begin({1280, 720}); }

    Typeface typeface{test::assetFolder() / "fonts/game.ttf"};
    Canvas canvas{typeface};
};

} // namespace

TEST_CASE("a fitted box is centred, and every tile is found where it is drawn, however far out") {
    for (const std::int64_t start : {std::int64_t{0}, std::int64_t{-5}, farAway, -farAway}) {
        TileView view(viewArea);
        const TileBox box{{start, start}, {start + 9, start + 4}};
        view.fit(box, 50);
        CHECK(view.rectOf(box) == Rect{150, 185, 700, 350});
        for (std::int64_t x = start - 2; x < start + 12; ++x)
            CHECK(view.tileAt(view.rectOf(Tile{x, start + 3}).middle()) == Tile{x, start + 3});
    }
}

TEST_CASE("panning by a part of a tile is exact far from the origin") {
    TileView view(viewArea);
    const Tile tile{farAway, -farAway};
    view.fit({tile, tile});
    const Rect before = view.rectOf(tile);
    for (int step = 0; step < 100; ++step) view.pan({3, -1});
    CHECK(view.rectOf(tile) == before.moved({300, -100}));
}

TEST_CASE("zooming keeps the tile under the pointer, and stops at its limits") {
    TileView view(viewArea, 0x1p-20, 64);
    view.fit({{farAway, 0}, {farAway + 99, 99}});
    const Vec2 pointer{333, 225};
    const Tile under = view.tileAt(pointer);
    for (const double factor : {0.5, 1e-30, 7.0, 1e30}) {
        view.zoomAbout(pointer, factor);
        CHECK(view.tileAt(pointer) == under);
        CHECK(view.tileSize() >= 0x1p-20);
    }
    CHECK(view.tileSize() == 64);
}

TEST_CASE("the view stops at the ends of the numbers") {
    TileView view(viewArea);
    view.fit(everything, 10);
    CHECK(view.visible().contains(everything.first));
    CHECK(view.visible().contains(everything.last));
    for (int step = 0; step < 9; ++step) view.pan({500, -500});
    CHECK(view.visible().first.x == std::numeric_limits<std::int64_t>::min());
    CHECK(view.visible().first.y > farAway / 2);
}

TEST_CASE_FIXTURE(Easel, "only visible tiles are drawn, in one batch") {
    TileView view(viewArea);
    view.fit({{0, 0}, {6, 4}}, 50);
    int drawn = 0;
    const auto draw = [&](Tile, const Rect& area) {
        fillRect(canvas, area, colors::red);
        ++drawn;
    };
    view.drawTiles(canvas, everything, draw);
    view.drawTiles(canvas, {{50, 0}, {60, 9}}, draw);
    CHECK(drawn == 9 * 7);
    CHECK(canvas.batches().size() == 1);
}

TEST_CASE_FIXTURE(Easel, "grid lines lie between tiles, and are left out between small ones") {
    TileView view(viewArea);
    const TileBox box{{0, 0}, {3, 2}};
    view.fit(box);
    view.drawGrid(canvas, box, colors::white);
    CHECK(canvas.vertices().size() == 6 * (3 + 2));
    view.zoomAbout(viewArea.middle(), 1e-9);
    view.drawGrid(canvas, everything, colors::white);
    CHECK(canvas.vertices().size() == 6 * (3 + 2));
}

TEST_CASE("a raster covers the view with no more dots than units, at any zoom") {
    TileView view(viewArea);
    view.pan({12345, -777});
    for (int step = 0; step < 36; ++step) {
        view.zoomAbout({150, 400}, 0.37);
        const TileRaster raster = view.raster();
        CHECK(raster.width <= 802);
        CHECK(raster.height <= 602);
        CHECK(raster.corner.x % (std::int64_t{1} << raster.level) == 0);
        CHECK(view.rectOf(raster).grown(0.01F).contains(viewArea.corner()));
        CHECK(view.rectOf(raster).grown(0.01F).contains({viewArea.right(), viewArea.bottom()}));
    }
    CHECK(view.raster().level > 40);
}

TEST_CASE_FIXTURE(Easel, "a picture is one quad of palette colours") {
    TilePicture::Palette palette{};
    palette[7] = rgb(0x102030);
    TilePicture picture;
    picture.paint({{0, 0}, 0, 2, 2}, std::array<std::uint8_t, 4>{0, 0, 7, 0}, palette);
    picture.draw(canvas, TileView(viewArea));
    REQUIRE(canvas.vertices().size() == 6);
    const platform::Image& image = canvas.batches().front().page->image();
    CHECK(image.pixels[image.offsetOf(0, 1) + 1] == 0x20);
    CHECK(image.pixels[image.offsetOf(1, 1) + 1] == 0xff);
}

} // namespace pothole::gfx::tile_tests
