#include "stage.hpp"

#include "pothole/race/circuit.hpp"
#include "pothole/race/step.hpp"
#include "pothole/ui/shell.hpp"
#include "support/files.hpp"

namespace pothole::test {
namespace {

ui::Resources& viewResources() {
    static ui::Resources loaded(assetFolder());
    return loaded;
}

race::RaceSetup setupOnTrack(std::string_view trackJson, race::Mode mode) {
    race::RaceSetup setup{.mode = mode};
    std::vector<std::string> warnings;
    useTrack(setup, race::parseTrack(trackJson, "test track", warnings));
    return setup;
}

} // namespace

const race::Rules& viewRules() {
    static const race::Rules loaded = race::loadRules(assetFolder());
    return loaded;
}

const view::RaceArt& viewArt() {
    static const view::RaceArt loaded(viewResources().atlas, viewRules(), assetFolder());
    return loaded;
}

std::string paperClip(std::string_view moreOfFirstStraight, std::string_view items) {
    const double hairpin =
        (view::toDouble(race::tightestRadius(race::standardLanes)) + 0.1) * std::numbers::pi;
    return fmt::format(
        R"({{"format": 2, "sections": [{{"length": 100}}, {{"length": 100{0}}}, {{"length": 100}},
        {{"length": {1:.3f}, "turn": 180}}, {{"length": 300}}, {{"length": {1:.3f}, "turn": 180}}], "items": [{2}]}})",
        moreOfFirstStraight, hairpin, items);
}

race::RaceSetup stockCircuitSetup(int number, race::Direction direction) {
    return {.mode = race::Mode::Versus, .circuit = race::CircuitChoice{number, direction}};
}

bool Triangle::covers(gfx::Vec2 point) const {
    int left = 0;
    int right = 0;
    for (std::size_t i = 0; i < 3; ++i) {
        const gfx::Vec2 from = corners[i];
        const gfx::Vec2 to = corners[(i + 1) % 3];
        const float side = (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
        left += side < 0 ? 1 : 0;
        right += side > 0 ? 1 : 0;
    }
    return (left == 0) != (right == 0);
}

bool Triangle::isFrom(std::span<const gfx::Sprite> sprites) const {
    return std::ranges::any_of(sprites, [&](const gfx::Sprite& sprite) {
        return sprite.page == page && sprite.source.contains(source);
    });
}

Stage::Stage(std::string_view trackJson, race::Mode mode) : Stage(setupOnTrack(trackJson, mode)) {}

Stage::Stage(const race::RaceSetup& setup)
    : state(startRace(viewRules(), setup)), m_canvas(viewResources().typeface) {}

view::RaceView& Stage::view() {
    return m_view ? *m_view : m_view.emplace(viewArt(), viewRules(), state);
}

race::Events Stage::tick(const race::Commands& keys) {
    view::RaceView& shown = view();
    race::Events events;
    const auto commands = askSeats(state, viewRules(), {keys[0], keys[1]});
    stepSeats(state, viewRules(), commands, events);
    shown.afterTick(commands, events);
    shown.update(1.F / race::ticksPerSecond, 1);
    return events;
}

void Stage::glide(int speed, float seconds) {
    view::RaceView& shown = view();
    state.cars[0].speed = speed;
    state.cars[0].distance += view::toFixed(speed / 3.6 * static_cast<double>(seconds));
    shown.afterTick(std::vector<race::Command>(state.cars.size()), {});
    shown.update(seconds, 1);
}

view::Camera Stage::draw(const view::Framing& framing, view::ViewOptions options) {
    m_canvas.begin({1280, 720});
    return view().draw(m_canvas, framing, options);
}

std::vector<Triangle> Stage::triangles() const {
    std::vector<Triangle> all;
    for (const gfx::Batch& batch : m_canvas.batches()) {
        for (std::size_t first = 0; first < batch.vertexCount; first += 3) {
            Triangle& triangle = all.emplace_back(Triangle{{}, batch.page, {}, 0, batch.style.opaque});
            for (std::size_t i = 0; i < 3; ++i) {
                const platform::Vertex& vertex = m_canvas.vertices()[batch.firstVertex + first + i];
                triangle.corners[i] = {vertex.x, vertex.y};
                triangle.source += gfx::Vec2{vertex.u / 3, vertex.v / 3};
                triangle.opacity += gfx::real(vertex.color[3]) / 255 / 3;
            }
        }
    }
    return all;
}

std::vector<gfx::Vec2> Stage::spotsOf(std::span<const gfx::Sprite> sprites) const {
    std::vector<gfx::Vec2> spots;
    for (const Triangle& triangle : triangles()) {
        if (gfx::stage.contains(triangle.middle()) && triangle.isFrom(sprites))
            spots.push_back(triangle.middle());
    }
    return spots;
}

std::vector<gfx::Vec2> Stage::spotsOf(std::string_view spriteName) const {
    return spotsOf(viewArt().atlas.variants(spriteName));
}

std::string stadiumWith(std::string_view items, int radius, std::string_view weather) {
    const std::string half = fmt::format(
        R"({{"length": 300, "weather": "{0}"}}, {{"length": {1:.2f}, "turn": 180, "weather": "{0}"}})",
        weather, radius * std::numbers::pi);
    return fmt::format(R"({{"format": 2, "sections": [{0}, {0}], "items": [{1}]}})", half, items);
}

bool isAnyNear(std::span<const gfx::Vec2> spots, gfx::Vec2 point, float reach) {
    return std::ranges::any_of(spots, [&](gfx::Vec2 spot) { return (spot - point).length() <= reach; });
}

} // namespace pothole::test
