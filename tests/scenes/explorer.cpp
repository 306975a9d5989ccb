#include "explorer.hpp"

#include "packs.hpp"

#include <deque>

namespace pothole::test {
namespace {

void giveOrder(const Fixture& fixture, DockOrder order, Device device) {
    constexpr float firstRowTop = 74;
    fixture.advance(0.25F, 4);
    const std::vector<gfx::TextRecord> texts = fixture.texts();
    const auto row = std::ranges::find(texts, fixture.shell().text(order.key), &gfx::TextRecord::text);
    if (row == texts.end()) base::fail("the dock has no row {}", order.key);
    if (device == Device::Mouse) {
        fixture.click(row->box.middle());
        return;
    }
    fixture.act(Action::Special, device);
    for (const gfx::TextRecord& other : texts) {
        if (other.box.x == row->box.x && other.box.y < row->box.y && other.box.y > firstRowTop)
            fixture.act(Action::Down, device);
    }
    fixture.act(Action::Confirm, device);
}

void makeMove(const Fixture& fixture, const Move& move, Device device) {
    if (const auto* index = std::get_if<std::size_t>(&move)) {
        fixture.chooseItem(*index, device);
    } else if (const auto* action = std::get_if<Action>(&move)) {
        fixture.act(*action, device);
    } else if (const auto* order = std::get_if<DockOrder>(&move)) {
        giveOrder(fixture, *order, device);
    } else {
        fixture.advance(10, 4);
    }
}

std::vector<Move> movesOnOffer(const Fixture& fixture) {
    ui::Scene& scene = fixture.shell().scenes.top();
    std::vector<Move> moves{Wait{}};
    if (auto* menu = dynamic_cast<ui::Menu*>(&scene)) {
        const std::vector<ui::MenuItem> items = menu->items();
        // Of a keyboard on screen, only the buttons under the letters lead anywhere.
        const std::size_t first = scene.name() == "text" ? items.size() - 4 : 0;
        for (std::size_t index = first; index < items.size(); ++index) {
            if (items[index].select && items[index].enabled) moves.emplace_back(index);
        }
    } else if (scene.name() == "life") {
        moves = {DockOrder{"life.patterns"}, DockOrder{"life.open"}, DockOrder{"life.save"}};
    } else if (scene.hints().empty()) {
        moves.emplace_back(Action::Pause);
    }
    for (const ui::Hint& hint : scene.hints()) {
        if (hint.action >= Action::Extra || hint.action == Action::Back) moves.emplace_back(*hint.action);
    }
    return moves;
}

std::string saveOf(const storage::Run& run) {
    const TempFolder folder;
    storage::writeSave(folder.path() / "save.json", run);
    return readBytes(folder.path() / "save.json");
}

std::vector<Route> explore() {
    constexpr std::size_t fewMoves = 6;
    std::vector<Route> routes{{{}, "menu"}};
    std::set<std::pair<std::string, std::size_t>> expanded;
    std::set<std::pair<std::string, std::string>> ways;
    std::optional<Fixture> fixture;
    const auto startOn = [&](const Route& route) {
        furnish(fixture.emplace());
        follow(*fixture, route, Device::Keyboard);
    };
    for (std::deque<Route> open{routes.front()}; !open.empty(); open.pop_front()) {
        const Route& from = open.front();
        startOn(from);
        const std::vector<Move> moves = movesOnOffer(*fixture);
        for (const Move& move : moves) {
            Route route = from;
            route.moves.push_back(move);
            startOn(route);
            route.stack = stackOf(*fixture);
            // Going back is what returnToMainMenu tests.
            if (from.stack.starts_with(route.stack) || route.stack == "closed") continue;
            if (ways.emplace(from.stack, route.stack).second) routes.push_back(route);
            // Each of a few choices, such as the modes, may lead on differently from the same next screen.
            const auto* const index = moves.size() <= fewMoves || from.stack == "menu/modes"
                                          ? std::get_if<std::size_t>(&move)
                                          : nullptr;
            if (expanded.emplace(route.stack, index ? *index : 0).second) open.push_back(route);
        }
    }
    return routes;
}

} // namespace

void furnish(const Fixture& fixture) {
    static const std::string save = saveOf(runAboutToEnd({.mode = race::Mode::Obstacle, .level = 12}));
    static const std::string cup = saveOf(cupAfter(packSetup(1, race::BotRank::Pro, race::BotRank::Pro),
                                                   {{1}, {2}}, 1, {7, 6, 5, 4, 3, 2, 1, 0}));
    fixture.folder.write(fixture.data().slot(2), cup);
    fixture.folder.write(fixture.data().slot(1), save);
    fixture.shell().settings().choices.diceNickname = "Lan";
    fixture.shell().settings().choices.diceAddress = "127.0.0.1";
    fixture.folder.write("tracks/sprint.json", R"({"laps": 1, "sections": [{"length": 200}]})");
}

const std::vector<Route>& everyRoute() {
    static const std::vector<Route> routes = explore();
    return routes;
}

void follow(const Fixture& fixture, const Route& route, Device device) {
    for (const Move& move : route.moves) makeMove(fixture, move, device);
}

std::string stackOf(const Fixture& fixture) {
    const ui::SceneStack& scenes = fixture.shell().scenes;
    std::string stack = scenes.isEmpty() ? "closed" : "";
    for (std::size_t index = 0; index < scenes.size(); ++index)
        stack += (index == 0 ? "" : "/") + std::string(scenes.at(index).name());
    return stack;
}

bool returnToMainMenu(const Fixture& fixture, Device device) {
    for (int tries = 0; tries < 20 && fixture.shell().scenes.size() > 1; ++tries) {
        if (fixture.screen() == "pause") {
            fixture.choose("pause.quit", device);
        } else if (fixture.screen() == "question") {
            fixture.chooseItem(1, device);
        } else {
            // Where a pad's Back button has another job, no hint names it.
            if (device == Device::Pad && fixture.shell().controls.lastDevice() != device)
                fixture.press(PadControl::Up);
            const std::vector<ui::Hint> hints = fixture.shell().scenes.top().hints();
            const bool offersBack = std::ranges::count(hints, Action::Back, &ui::Hint::action) > 0;
            fixture.act(offersBack ? Action::Back : Action::Pause, device);
        }
        fixture.advance(0.5F, 4);
    }
    return stackOf(fixture) == "menu";
}

} // namespace pothole::test
