#include "stage.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <tuple>

namespace pothole::test {
namespace {

/// Draws a frame from every so many metres of a lap.
template <class Visit>
void forEachFrame(Stage& stage, int metresApart, Visit visit) {
    while (stage.state.cars[0].distance < stage.state.road.lapLength()) {
        INFO("level ", stage.state.level, " at ", stage.state.cars[0].distance.whole(), " m");
        visit(stage.draw());
        stage.glide(120, gfx::real(metresApart) * 3.6F / 120);
    }
}

struct Coverage {
    int holes = 0;    ///< Nothing clears the window, so the last frame would show through them.
    float layers = 0; ///< How often a pixel is drawn from a texture, on average.
};

Coverage coverageOf(const Stage& stage) {
    constexpr int spacing = 10;
    constexpr int columns = 1280 / spacing;
    constexpr int rows = 720 / spacing;
    std::vector<std::array<bool, columns>> covered(rows);
    int drawn = 0;
    for (const Triangle& triangle : stage.triangles()) {
        // The shoulder is solid as far out as the ground is left out under it.
        const bool solid = triangle.replacesWhatIsUnder || triangle.isFrom(viewArt().edges.values) ||
                           triangle.isFrom({&viewArt().atlas["edge_snow"], 1});
        const auto range = [&](float gfx::Vec2::* axis, int count) {
            const auto [least, most] = std::ranges::minmax(triangle.corners, {}, axis);
            const auto cellOf = [&](float place) {
                return static_cast<std::size_t>(std::clamp(place / spacing, 0.F, gfx::real(count)));
            };
            return std::pair(cellOf(least.*axis), cellOf(most.*axis + spacing));
        };
        const auto [left, right] = range(&gfx::Vec2::x, columns);
        const auto [top, bottom] = range(&gfx::Vec2::y, rows);
        for (std::size_t row = top; row < bottom; ++row) {
            for (std::size_t column = left; column < right; ++column) {
                if (!triangle.covers({gfx::real(column * spacing) + 0.37F, gfx::real(row * spacing) + 0.61F}))
                    continue;
                drawn += triangle.page->isBaked() ? 1 : 0;
                if (solid) covered[row][column] = true;
            }
        }
    }
    Coverage coverage{.layers = gfx::real(drawn) / (rows * columns)};
    for (const auto& row : covered) coverage.holes += static_cast<int>(std::ranges::count(row, false));
    return coverage;
}

std::vector<gfx::Sprite> sceneryProps() {
    std::vector<gfx::Sprite> props;
    for (const char* name :
         {"palm", "tree", "house", "bamboo", "casuarina", "pine", "cabin", "dune", "drift", "stall", "sampan",
          "crowd", "km_stone", "corner_chevron", "hairpin_chevron", "braking_board"}) {
        for (const gfx::Sprite& variant : viewArt().atlas.variants(name)) props.push_back(variant);
    }
    return props;
}

} // namespace

TEST_CASE("the ground leaves no hole, and a pixel is drawn about twice at most") {
    std::vector<float> layers;
    const auto check = [&](Stage stage, int metresApart) {
        forEachFrame(stage, metresApart, [&](const view::Camera& /*camera*/) {
            const Coverage coverage = coverageOf(stage);
            CHECK(coverage.holes == 0);
            CHECK(coverage.layers < 2.5F);
            layers.push_back(coverage.layers);
        });
    };
    check(Stage(paperClip(R"(, "lanes": 2, "environment": "desert")")), 60);
    check(
        Stage(
            R"({"sections": [{"length": 300, "bend": 1}, {"length": 300, "bend": -1, "environment": "snow"}]})"),
        100);
    for (int number = 1; number <= viewRules().circuitCount(); ++number)
        check(Stage(stockCircuitSetup(number)), 170);
    std::ranges::sort(layers);
    CHECK(layers[layers.size() * 9 / 10] < 2);
}

TEST_CASE("no scenery stands on any part of the road") {
    const std::vector<gfx::Sprite> props = sceneryProps();
    int seen = 0;
    const auto check = [&](Stage stage) {
        forEachFrame(stage, 110, [&](const view::Camera& camera) {
            float least = 1000;
            for (const gfx::Vec2 spot : stage.spotsOf(props)) {
                least = std::min(least, camera.shape.locate(camera.toGround(spot)).clearance);
                ++seen;
            }
            CHECK(least > view::barrierOffset);
        });
    };
    check(Stage(paperClip()));
    for (int number = 1; number <= viewRules().circuitCount(); ++number)
        check(Stage(stockCircuitSetup(number)));
    CHECK(seen > 3000);
}

TEST_CASE("every circuit's landmark finds room, both ways round") {
    for (int number = 1; number <= viewRules().circuitCount(); ++number) {
        for (const race::Direction direction : base::valuesOf<race::Direction>) {
            INFO("circuit ", number, " ", std::string(base::nameOf(direction)));
            Stage stage(stockCircuitSetup(number, direction));
            const auto metres = view::firstLandmarkAt(stage.state.road, viewRules().tuning, viewArt().atlas);
            REQUIRE(metres);
            stage.state.cars[0].distance = view::toFixed(*metres - 30);
            stage.draw();
            CHECK_FALSE(stage.spotsOf("landmark_" + viewRules().level(stage.state.level).landmark).empty());
        }
    }
}

TEST_CASE("the far side of a circuit shows with its items, and a car that is on another lap") {
    for (const int laps : {0, race::standardLaps}) {
        Stage shown(paperClip("", R"({"kind": "oil", "at": 520, "lane": 1})"));
        const base::Fixed lap = shown.state.road.lapLength();
        shown.state.cars[0].distance = lap * laps + 140;
        shown.state.cars[1].distance = lap + 505;
        const view::Camera camera = shown.draw();
        CHECK(isAnyNear(shown.spotsOf("oil"), camera.toStage({520, 1}), 20));
        CHECK(
            isAnyNear(shown.spotsOf("car_" + shown.state.cars[1].model.name), camera.toStage({505, 1}), 20));
    }
}

TEST_CASE("a hairpin is announced, and a straight is not") {
    const auto spritesFrom = [](int metres, const char* name) {
        Stage stage(
            R"({"format": 2, "sections": [{"length": 600}, {"length": 125.66, "turn": 180}, {"length": 600},
            {"length": 125.66, "turn": 180}]})");
        stage.state.cars[0].distance = metres;
        stage.draw();
        return stage.spotsOf(name).size();
    };
    for (const char* name :
         {"braking_board", "turn_arrow", "hairpin_chevron", "tyre_wall", "corner_kerb", "worn_line"}) {
        CHECK_MESSAGE(spritesFrom(555, name) > 0, std::string(name));
        CHECK_MESSAGE(spritesFrom(280, name) == 0, std::string(name));
    }
    CHECK(spritesFrom(0, "grid_box") == 4);
}

TEST_CASE("an island has its rough side where the rules have it") {
    Stage stage(paperClip(R"(, "island": {"lane": 0.5, "width": 0.8, "rough_side": "right"})"));
    stage.state.cars[0].distance = 110;
    const view::Camera camera = stage.draw();
    const auto lies = [&](const char* name, float lane) {
        return std::ranges::any_of(stage.triangles(), [&](const Triangle& triangle) {
            return triangle.covers(camera.toStage({150, lane})) &&
                   triangle.isFrom({&viewArt().atlas[name], 1});
        });
    };
    CHECK(lies("road_dirt", 1.4F));
    CHECK(lies("road_asphalt", -0.5F));
    CHECK(lies("island_kerb", 0.85F));
    CHECK(lies("island_kerb", 0.15F));
    CHECK_FALSE(lies("island_kerb", 0));
}

TEST_CASE("ripples move, and stay on the water") {
    Stage stage(paperClip(R"(, "water": {"lane": -1, "width": 1.5})"));
    stage.state.cars[0].distance = 110;
    const view::Camera camera = stage.draw();
    const std::vector<gfx::Vec2> before = stage.spotsOf("ripple");
    REQUIRE(before.size() > 20);
    for (const gfx::Vec2 spot : before) {
        const view::RoadPoint point = camera.toRoad(spot);
        CHECK(stage.state.road.surfaceAt(view::toFixed(point.metres))
                  .isFloodedAt(view::toFixed(static_cast<double>(point.lane))));
    }
    stage.glide(0, 0.2F);
    stage.draw();
    CHECK(stage.spotsOf("ripple") != before);
}

TEST_CASE("no cover hides a hazard") {
    for (const auto& [cover, sprite, metres] : {std::tuple("tunnel", "tunnel_portal", 100),
                                                {"overpass", "overpass_deck", 125},
                                                {"lanterns", "lantern", 125}}) {
        CAPTURE(std::string(cover));
        Stage stage(paperClip(fmt::format(R"(, "cover": "{}")", cover),
                              fmt::format(R"({{"kind": "oil", "at": {}}})", metres)));
        stage.state.cars[0].distance = metres - 30;
        const view::Camera camera = stage.draw();
        REQUIRE_FALSE(stage.spotsOf(sprite).empty());
        float shown = 0;
        for (const Triangle& triangle : stage.triangles()) {
            if (!triangle.covers(camera.toStage({metres + 0.1, 0.05F}))) continue;
            shown =
                triangle.isFrom(viewArt().items[race::ItemKind::Oil]) ? 1 : shown * (1 - triangle.opacity);
        }
        CHECK(shown > 0.5F);
    }
}

} // namespace pothole::test
