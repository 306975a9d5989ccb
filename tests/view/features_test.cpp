#include "pothole/race/items.hpp"
#include "stage.hpp"
#include "view/features/crossings.hpp"

#include <doctest/doctest.h>

namespace pothole::test {
namespace {

/// A car that stands 30 m short of the item.
void standBeforeItem(Stage& stage, int tick) {
    stage.state.cars[0].distance = 120;
    stage.state.tick = tick;
}

/// The leftmost and rightmost of some spots, in lanes.
std::pair<float, float> lanesOf(const view::Camera& camera, const std::vector<gfx::Vec2>& spots) {
    REQUIRE_FALSE(spots.empty());
    const auto [left, right] = std::ranges::minmax(spots, {}, &gfx::Vec2::x);
    return {camera.toRoad(left).lane, camera.toRoad(right).lane};
}

} // namespace

TEST_CASE("a ramp is drawn as wide as it is, and one that spans the road is a bridge") {
    Stage narrow(stadiumWith(R"({"kind": "ramp", "at": 150, "lane": 0.5, "width": 2.7})"), race::Mode::Trial);
    standBeforeItem(narrow, 0);
    const view::Camera camera = narrow.draw();
    const auto [left, right] = lanesOf(camera, narrow.spotsOf("ramp_side"));
    CHECK(std::abs(left + 0.85F) < 0.06F);
    CHECK(std::abs(right - 1.85F) < 0.06F);
    CHECK(narrow.spotsOf("humpback_deck").empty());

    Stage wide(stadiumWith(R"({"kind": "ramp", "at": 150, "lane": 0, "width": 5})"), race::Mode::Trial);
    standBeforeItem(wide, 0);
    wide.draw();
    CHECK(wide.spotsOf("ramp").empty());
    for (const char* sprite : {"humpback_deck", "humpback_wall", "creek"})
        CHECK_FALSE(wide.spotsOf(sprite).empty());
}

TEST_CASE("what crosses is drawn within its hit box, on its path and behind its signs") {
    struct Crossing {
        std::string kind;
        const char* sprite;
        const char* path;
    };
    for (const Crossing& crossing :
         {Crossing{"ducks", "duck", "animal_path"}, Crossing{"buffalo", "buffalo", "animal_path"},
          Crossing{"train", "train_carriage", "railway_paved"}}) {
        for (const char* from : {"left", "right"}) {
            INFO(crossing.kind, " from the ", std::string(from));
            Stage stage(stadiumWith(fmt::format(
                            R"({{"kind": "{}", "at": 150, "period": 12, "phase": 3, "from": "{}"}})",
                            crossing.kind, from)),
                        race::Mode::Trial);
            standBeforeItem(stage, 350);
            const view::Camera camera = stage.draw();
            const race::Item& item = stage.state.road.lap(0).items().front();
            const float lane = view::toFloat(laneAfter(item, 350, viewRules().tuning));
            const float half = view::toFloat(extentOf(item, viewRules().tuning).width);
            const auto [left, right] = lanesOf(camera, stage.spotsOf(crossing.sprite));
            CHECK(left >= lane - half);
            CHECK(right <= lane + half);
            CHECK_FALSE(stage.spotsOf(crossing.path).empty());
            CHECK_FALSE(stage.spotsOf("sign_" + crossing.kind).empty());
        }
    }
}

TEST_CASE("ducks that are hit take wing") {
    Stage stage(stadiumWith(R"({"kind": "ducks", "at": 150, "period": 12, "phase": 0})"), race::Mode::Trial);
    stage.state.cars[0].distance = 147;
    stage.state.cars[0].speed = 100;
    stage.state.cars[0].side.lane = 0;
    stage.tick();
    stage.draw();
    CHECK(stage.spotsOf("duck").empty());
    CHECK_FALSE(stage.spotsOf("duck_flying").empty());
}

TEST_CASE("a crossing's lamps flash from three seconds before the train is on the road until it has gone") {
    const race::Tuning& tuning = viewRules().tuning;
    for (const race::Side from : {race::Side::Left, race::Side::Right}) {
        const race::Item train{.kind = race::ItemKind::Train, .period = 14, .phase = 7, .from = from};
        const auto isOnRoad = [&](int tick) {
            return abs(laneAfter(train, tick, tuning)) < extentOf(train, tuning).width + 2;
        };
        for (int tick = 0; tick < 2800; tick += 10) {
            if (isOnRoad(tick) || isOnRoad(tick + 300)) CHECK(view::isTrainDue(train, tick, tuning));
        }
        CHECK_FALSE(view::isTrainDue(train, 900, tuning));
    }
}

} // namespace pothole::test
