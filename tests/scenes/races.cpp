#include "races.hpp"

#include "pothole/race/step.hpp"

namespace pothole::test {
namespace {

void stepUntil(storage::Run& run, int lastTick) {
    race::Events events;
    while (!run.state.isOver() && run.state.tick < lastTick) {
        stepSeats(run.state, content().rules, askSeats(run.state, content().rules), events);
        if (run.recording) run.recording->record(run.state.tick, run.state.cars.front());
    }
}

gfx::Rect boxAround(std::span<const platform::Vertex> vertices, float platform::Vertex::* x,
                    float platform::Vertex::* y) {
    const auto [left, right] = std::ranges::minmax(vertices, {}, x);
    const auto [top, bottom] = std::ranges::minmax(vertices, {}, y);
    return {left.*x, top.*y, right.*x - left.*x, bottom.*y - top.*y};
}

} // namespace

race::RaceSetup trackSetup(race::Mode mode, std::string_view trackJson) {
    race::RaceSetup setup{.mode = mode};
    std::vector<std::string> warnings;
    useTrack(setup, race::parseTrack(trackJson, "test track", warnings));
    return setup;
}

race::RaceSetup itemSetup(race::Mode mode, race::ItemKind kind, int metres, float lane) {
    return trackSetup(mode, fmt::format(R"({{"sections": [{{"length": 3000}}],
                                            "items": [{{"kind": "{}", "at": {}, "lane": {}}}]}})",
                                        base::nameOf(kind), metres, lane));
}

storage::Run runAtTheStart(race::RaceSetup setup) {
    if (setup.mode == race::Mode::Bot && std::holds_alternative<race::Person>(setup.drivers[1]))
        setup.drivers[1] = race::Bot{.rank = race::BotRank::Rookie};
    return {.state = startRace(content().rules, setup), .id = storage::newRunId()};
}

storage::Run runAboutToEnd(race::RaceSetup setup, std::optional<int> tourStage) {
    const race::Bot rookie{.rank = race::BotRank::Rookie};
    const bool endless = setup.mode == race::Mode::Obstacle;
    setup.drivers = {endless ? rookie : race::Bot{.rank = race::BotRank::Ace}, rookie};
    storage::Run run = runAtTheStart(setup);
    if (endless) run.state.cars.front().hp = 1;
    run.tourStage = tourStage;
    if (tourStage) run.recording.emplace().record(0, run.state.cars.front());

    storage::Run rehearsal = run;
    stepUntil(rehearsal, race::maxTicks);
    stepUntil(run, rehearsal.state.tick - 1);
    for (std::size_t seat = 0; seat < playerCount(setup.mode); ++seat)
        seatDriver(run.state, seat, race::Person{});
    return run;
}

void pressEnterUntilRacing(const Fixture& game) {
    for (int presses = 0; presses < 5 && game.screen() != "race"; ++presses) game.press(Key::Enter);
    if (game.screen() != "race") base::fail("Enter leads no further than {}", game.screen());
}

void openRoadsOf(const Fixture& game, std::string_view mode) {
    game.choose("menu.race");
    game.choose(mode);
}

void goRacing(const Fixture& fixture, storage::Run run) {
    fixture.game().startRace(std::move(run));
    fixture.advance(countdownSeconds, 10);
}

void waitFor(const Fixture& fixture, std::string_view screen) {
    for (int frame = 0; fixture.screen() != screen; ++frame) {
        if (frame > 6000) base::fail("still on {} after five minutes' wait for {}", fixture.screen(), screen);
        fixture.shell().update(0.05F);
    }
}

void raceToResults(const Fixture& fixture, storage::Run run) {
    fixture.game().startRace(std::move(run));
    waitFor(fixture, "results");
    fixture.advance(1.1F, 10);
}

race::RaceState raceNow(const Fixture& fixture) {
    const ui::SceneStack& stack = fixture.shell().scenes;
    if (stack.size() < 2 || stack.at(1).name() != "race") base::fail("no race under {}", fixture.screen());
    storage::deleteSlot(fixture.data(), storage::autosaveSlot);
    stack.at(1).onQuit();
    return storage::readSave(fixture.data().slot(storage::autosaveSlot), content().rules).run.state;
}

std::vector<gfx::Rect> placesOf(const Fixture& fixture, std::span<const gfx::Sprite> sprites) {
    using platform::Vertex;
    const gfx::Canvas& canvas = fixture.shell().draw();
    const float density = canvas.usesDoubledPages() ? 2 : 1;
    const gfx::Vec2 origin = canvas.fromWindow(0, 0);
    const float unit = 1 / canvas.pixelsPerUnit();
    std::vector<gfx::Rect> places;
    for (const gfx::Batch& batch : canvas.batches()) {
        if (std::ranges::count(sprites, batch.page, &gfx::Sprite::page) == 0) continue;
        const auto& [x, y, width, height] = batch.style.clip;
        const gfx::Rect clip{gfx::real(x), gfx::real(y), gfx::real(width), gfx::real(height)};
        for (std::size_t first = 0; first + 6 <= batch.vertexCount; first += 6) {
            const auto quad = std::span(canvas.vertices()).subspan(batch.firstVertex + first, 6);
            const gfx::Vec2 source =
                gfx::Vec2{quad[1].u + quad[2].u, quad[1].v + quad[2].v} * (0.5F / density);
            const auto isItsSprite = [&](const gfx::Sprite& sprite) {
                return sprite.page == batch.page && sprite.source.contains(source);
            };
            if (std::ranges::none_of(sprites, isItsSprite)) continue;
            const gfx::Rect box = boxAround(quad, &Vertex::x, &Vertex::y).overlap(clip);
            if (box.isEmpty()) continue;
            places.push_back(
                gfx::Rect{box.x * unit, box.y * unit, box.width * unit, box.height * unit}.moved(origin));
        }
    }
    return places;
}

std::vector<gfx::Rect> placesOf(const Fixture& fixture, std::string_view spriteName) {
    return placesOf(fixture, {&fixture.shell().atlas()[spriteName], 1});
}

} // namespace pothole::test
