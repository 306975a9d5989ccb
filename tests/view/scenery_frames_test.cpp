// What the scenery puts into a frame, round every place's circuit and on other roads.
#include "stage.hpp"
#include "view/world/landscape.hpp"

#include <doctest/doctest.h>

namespace pothole::test {
namespace {

/// Draws a frame from every so many metres of a lap.
template <class Visit>
void forEachFrame(Stage stage, int metresApart, view::Detail detail, Visit visit) {
    while (stage.state.cars[0].distance < stage.state.road.lapLength()) {
        INFO("level ", stage.state.level, " at ", stage.state.cars[0].distance.whole(), " m");
        visit(stage, stage.draw({.viewport = gfx::stage}, {.detail = detail, .shake = false}));
        stage.glide(120, gfx::real(metresApart) * 3.6F / 120);
    }
}

/// Each place's own circuit, a random one and its open road.
template <class Visit>
void forEachFrameOfEveryPlace(view::Detail detail, Visit visit) {
    for (int level = 1; level <= viewRules().circuitCount(); ++level) {
        forEachFrame(Stage(stockCircuitSetup(level)), 230, detail, visit);
        forEachFrame(Stage(race::RaceSetup{.mode = race::Mode::Versus, .level = level}), 750, detail, visit);
        forEachFrame(Stage(race::RaceSetup{.mode = race::Mode::Versus,
                                           .level = level,
                                           .seed = level,
                                           .circuit = race::CircuitChoice{race::CircuitChoice::random}}),
                     650, detail, visit);
    }
    forEachFrame(Stage(paperClip(R"(, "lanes": 2, "environment": "desert")")), 120, detail, visit);
}

/// Points all over the stage, and what has been drawn on each.
class Probes {
public:
    static constexpr int spacing = 20;
    static constexpr int columns = 1280 / spacing;
    static constexpr int count = columns * (720 / spacing);

    static gfx::Vec2 at(int probe) {
        const int row = probe / columns;
        return {gfx::real(probe % columns * spacing) + 0.37F, gfx::real(row * spacing) + 0.61F};
    }

    template <class Visit>
    static void forEachUnder(const Triangle& triangle, Visit visit) {
        const auto& [a, b, c] = triangle.corners;
        const auto cellOf = [](float place, int cells) {
            return static_cast<int>(std::clamp(place / spacing, 0.F, gfx::real(cells)));
        };
        const int right = cellOf(std::max({a.x, b.x, c.x}) + spacing, columns);
        const int bottom = cellOf(std::max({a.y, b.y, c.y}) + spacing, count / columns);
        for (int row = cellOf(std::min({a.y, b.y, c.y}), count / columns); row < bottom; ++row) {
            for (int column = cellOf(std::min({a.x, b.x, c.x}), columns); column < right; ++column) {
                const int probe = row * columns + column;
                if (triangle.covers(at(probe))) visit(static_cast<std::size_t>(probe));
            }
        }
    }
};

/// The strips of a road's edges, which are solid as far out as the ground is left out under them.
view::SpriteBag shouldersOf(const view::Scenery& scenery) {
    view::SpriteBag shoulders(viewArt().edges.values.begin(), viewArt().edges.values.end());
    shoulders.push_back(viewArt().atlas["edge_snow"]);
    for (const auto& [name, side] : scenery.sides) shoulders.push_back(side.edge);
    return shoulders;
}

const view::Scenery& homeOf(const Stage& stage) {
    const race::Level& level = viewRules().level(stage.state.level);
    return viewArt().scenery(level, level.home);
}

struct Coverage {
    int holes = 0;    ///< Nothing clears the window, so the last frame would show through them.
    int onRoad = 0;   ///< Where something of the place's own page was drawn over the road.
    float layers = 0; ///< How often a pixel is drawn from a texture, on average.
};

Coverage coverageOf(const Stage& stage, const view::Camera& camera, std::span<const Triangle> triangles) {
    const view::SpriteBag shoulders = shouldersOf(homeOf(stage));
    const gfx::Page* ownPage = homeOf(stage).sides.begin()->second.barrier.page;
    std::vector<bool> isSolid(Probes::count);
    std::vector<bool> isScenery(Probes::count);
    Coverage coverage;
    for (const Triangle& triangle : triangles) {
        Probes::forEachUnder(triangle, [&](std::size_t probe) {
            coverage.layers += triangle.page->isBaked() ? 1.F / Probes::count : 0;
            if (triangle.replacesWhatIsUnder || triangle.isFrom(shoulders)) isSolid[probe] = true;
            if (triangle.replacesWhatIsUnder) isScenery[probe] = false;
            if (triangle.page == ownPage && triangle.opacity > 0) isScenery[probe] = true;
        });
    }
    for (std::size_t probe = 0; probe < Probes::count; ++probe) {
        coverage.holes += isSolid[probe] ? 0 : 1;
        if (!isScenery[probe]) continue;
        // A round tree's picture has clear corners.
        constexpr float clearCorner = 20;
        const auto [point, clearance] =
            camera.shape.locate(camera.toGround(Probes::at(static_cast<int>(probe))));
        if (clearance < -clearCorner && !stage.state.road.surfaceAt(view::toFixed(point.metres)).island)
            ++coverage.onRoad;
    }
    return coverage;
}

} // namespace

TEST_CASE("the ground leaves no hole, no scenery hides the road, and a frame keeps to its budget") {
    std::vector<float> layers;
    forEachFrameOfEveryPlace(view::Detail::Fast, [&](const Stage& stage, const view::Camera& camera) {
        const std::vector<Triangle> triangles = stage.triangles();
        const Coverage coverage = coverageOf(stage, camera, triangles);
        CHECK(coverage.holes == 0);
        CHECK(coverage.onRoad == 0);
        CHECK(coverage.layers < 2.5F);
        CHECK(triangles.size() < 10'000);
        CHECK(stage.batchCount() < 150);
        layers.push_back(coverage.layers);
    });
    std::ranges::sort(layers);
    CHECK(layers[layers.size() * 9 / 10] < 2);
}

TEST_CASE("lean drawing draws less in every place, and all that affects play") {
    for (int level = 1; level <= viewRules().circuitCount(); ++level) {
        CAPTURE(level);
        Stage stage(stockCircuitSetup(level));
        const race::Item& item = stage.state.road.lap(0).items().at(3);
        stage.state.cars[0].distance = stage.state.cars[1].distance = item.at - 35;
        const auto shownAt = [&](view::Detail detail) {
            const view::Camera camera =
                stage.draw({.viewport = gfx::stage}, {.detail = detail, .shake = false});
            std::vector<gfx::Vec2> spots = stage.spotsOf("car_" + stage.state.cars[1].model.name);
            for (const view::SpriteBag& kind : viewArt().items.values)
                std::ranges::copy(stage.spotsOf(kind), std::back_inserter(spots));
            for (const char* sign : {"corner_chevron", "hairpin_chevron", "braking_board", "corner_kerb"})
                std::ranges::copy(stage.spotsOf(sign), std::back_inserter(spots));
            return std::pair(coverageOf(stage, camera, stage.triangles()), spots);
        };
        const auto [full, allSpots] = shownAt(view::Detail::Fast);
        const auto [lean, leanSpots] = shownAt(view::Detail::Lean);
        CHECK(allSpots.size() >= 4);
        CHECK(leanSpots == allSpots);
        CHECK(lean.layers < full.layers);
        CHECK(lean.holes == 0);
    }
}

TEST_CASE("something of every place moves while the cars stand") {
    for (int level = 1; level <= viewRules().circuitCount(); ++level) {
        CAPTURE(level);
        Stage stage(stockCircuitSetup(level));
        stage.state.cars[0].distance = 300;
        const gfx::Page* ownPage = homeOf(stage).sides.begin()->second.barrier.page;
        const auto corners = [&] {
            stage.draw({.viewport = gfx::stage, .heldAt = 300});
            std::vector<gfx::Vec2> all;
            for (const Triangle& triangle : stage.triangles()) {
                if (triangle.page == ownPage) all.push_back(triangle.corners[0]);
            }
            return all;
        };
        const std::vector<gfx::Vec2> before = corners();
        CHECK(corners() == before);
        stage.glide(0, 0.4F);
        CHECK(corners() != before);
    }
}

TEST_CASE("a page is asked for well before it is drawn from") {
    Stage stage(R"({"level": 1, "sections": [{"length": 700, "environment": "desert"}, {"length": 900}]})");
    stage.state.cars[0].distance = 350;
    stage.draw();
    const gfx::Page* ownPage = homeOf(stage).sides.begin()->second.barrier.page;
    CHECK(std::ranges::count(stage.triangles(), ownPage, &Triangle::page) == 0);
    CHECK(std::ranges::count(stage.expectedPages(), ownPage) > 0);
}

} // namespace pothole::test
