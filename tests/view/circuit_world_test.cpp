#include "stage.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <tuple>

namespace pothole::test {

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
