#include "stage.hpp"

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

Stage::Stage(std::string_view trackJson, race::Mode mode) : Stage(setupOnTrack(trackJson, mode)) {}

Stage::Stage(const race::RaceSetup& setup)
    : state(startRace(viewRules(), setup)), m_canvas(viewResources().typeface) {}

view::RaceView& Stage::view() {
    return m_view ? *m_view : m_view.emplace(viewArt(), viewRules(), state);
}

race::Events Stage::tick(const race::Commands& keys) {
    view::RaceView& shown = view();
    race::Events events;
    const auto commands = askDrivers(state, viewRules(), keys);
    step(state, viewRules(), commands, events);
    shown.afterTick(commands, events);
    shown.update(1.F / race::ticksPerSecond, 1);
    return events;
}

view::Camera Stage::draw(const view::Framing& framing) {
    m_canvas.begin({1280, 720});
    return view().draw(m_canvas, framing, {.shake = false});
}

std::vector<gfx::Vec2> Stage::spotsOf(std::span<const gfx::Sprite> sprites) const {
    std::vector<gfx::Vec2> spots;
    for (const gfx::Batch& batch : m_canvas.batches()) {
        for (std::size_t first = 0; first < batch.vertexCount; first += 3) {
            gfx::Vec2 at;
            gfx::Vec2 source;
            for (const auto& vertex : std::span(m_canvas.vertices()).subspan(batch.firstVertex + first, 3)) {
                at += gfx::Vec2{vertex.x / 3, vertex.y / 3};
                source += gfx::Vec2{vertex.u / 3, vertex.v / 3};
            }
            const auto isItsSprite = [&](const gfx::Sprite& sprite) {
                return sprite.page == batch.page && sprite.source.contains(source);
            };
            if (gfx::stage.contains(at) && std::ranges::any_of(sprites, isItsSprite)) spots.push_back(at);
        }
    }
    return spots;
}

std::vector<gfx::Vec2> Stage::spotsOf(std::string_view spriteName) const {
    return spotsOf(viewArt().atlas.variants(spriteName));
}

bool isAnyNear(std::span<const gfx::Vec2> spots, gfx::Vec2 point, float reach) {
    return std::ranges::any_of(spots, [&](gfx::Vec2 spot) { return (spot - point).length() <= reach; });
}

} // namespace pothole::test
