#include "../circuit_outline.hpp"
#include "../menus/game_menu.hpp"
#include "cups.hpp"
#include "pothole/base/text.hpp"

namespace pothole::scenes {
namespace {

using namespace gfx;

/// A tile for each circuit, and the button that starts the cup. They are raced in the order of picking.
class CircuitPicker final : public GameMenu {
public:
    explicit CircuitPicker(Game& game) : GameMenu(game, Background::RaceDimmed) {
        for (const race::Track& circuit : game.rules.circuits) {
            if (m_tiles.size() == storage::mostCupRaces) break;
            m_tiles.push_back({{static_cast<int>(m_tiles.size()) + 1}, CircuitOutline(circuit.sections)});
        }
    }

    std::string_view name() const override { return "cup-circuits"; }

    std::vector<ui::MenuItem> items() override {
        constexpr std::size_t columns = 4;
        const std::size_t rows = (m_tiles.size() + columns - 1) / columns;
        const float rowStep = 474 / real(rows);
        std::vector<ui::MenuItem> all;
        for (std::size_t tile = 0; tile < m_tiles.size(); ++tile) {
            const std::size_t row = tile / columns;
            const Rect area{ui::margin + 5 + 293 * real(tile % columns), 118 + rowStep * real(row), 270,
                            rowStep - 16};
            all.push_back({circuitName(game(), m_tiles[tile].circuit), area, [this, tile] { toggle(tile); }});
        }
        all.push_back({.label = text("cup.start"),
                       .area = {ui::margin + 5, 596, 1149, 48},
                       .select = [this] { start(); },
                       .enabled = !m_picked.empty()});
        return all;
    }

    std::vector<ui::Hint> hints() override {
        std::vector<ui::Hint> all = GameMenu::hints();
        if (isOnTile()) all.push_back({ui::Action::Special, text("cup.turn_round")});
        return all;
    }

    void onAction(const ui::ActionEvent& event) override {
        if (event.action == ui::Action::Special && isOnTile()) {
            turnRound(focus());
        } else {
            GameMenu::onAction(event);
        }
    }

    /// The way to the hint at the bottom leads over other tiles, so the mouse has a button on each.
    bool onPointer(const ui::PointerEvent& event) override {
        if (!event.isClick() || !isOnTile() || !directionButtonOn(items()[focus()].area).contains(event.at))
            return GameMenu::onPointer(event);
        turnRound(focus());
        return true;
    }

private:
    struct Tile {
        race::CircuitChoice circuit;
        CircuitOutline outline;

        bool isReversed() const { return circuit.direction == race::Direction::Reverse; }
    };

    static Rect directionButtonOn(const Rect& tile) { return {tile.x + 8, tile.bottom() - 70, 96, 26}; }
    bool isOnTile() const { return focus() < m_tiles.size(); }

    void toggle(std::size_t tile) {
        if (std::erase(m_picked, tile) == 0) m_picked.push_back(tile);
    }

    void turnRound(std::size_t index) {
        Tile& tile = m_tiles[index];
        tile.circuit.direction = tile.isReversed() ? race::Direction::Forward : race::Direction::Reverse;
        tile.outline = CircuitOutline(circuitTrack(game().rules, tile.circuit, 1, 1).sections);
        if (std::ranges::count(m_picked, index) == 0) m_picked.push_back(index);
        shell().mixer.play(audio::Effect::MenuMove);
    }

    void start() {
        std::vector<race::CircuitChoice> circuits;
        circuits.reserve(m_picked.size());
        for (const std::size_t tile : m_picked) circuits.push_back(m_tiles[tile].circuit);
        openCupCarSelect(game(), circuits);
    }

    void drawContent(Canvas& canvas) override {
        ui::drawTitle(canvas, cupName(game(), {}), text("cup.pick_about"));
    }

    void drawFocus(Canvas& canvas, const Rect& area) override {
        if (isOnTile()) {
            drawFrame(canvas, area);
        } else {
            GameMenu::drawFocus(canvas, area);
        }
    }

    void drawItem(Canvas& canvas, const ui::MenuItem& item, std::size_t index) override {
        if (index == m_tiles.size()) {
            drawButton(canvas, item, index);
            return;
        }
        const Rect& area = item.area;
        const Tile& tile = m_tiles[index];
        const auto order = std::ranges::find(m_picked, index);
        const bool picked = order != m_picked.end();
        ui::drawCard(canvas, area);
        if (picked) fillDownward(canvas, area, rgb(0x4d556b), rgb(0x232b3d));
        tile.outline.draw(canvas, {area.x + 108, area.y + 8, area.width - 116, area.height - 46}, 3);
        drawText(canvas, item.label, {area.x + 12, area.bottom() - 21},
                 {22, picked ? colors::gold : colors::paper, Align::Left, area.width - 24});
        const Vec2 badge = area.corner() + Vec2{36, 38};
        fillCircle(canvas, badge, 22, picked ? colors::gold : colors::slate.faded(0.5F));
        if (picked)
            drawText(canvas, std::to_string(order - m_picked.begin() + 1), badge,
                     {28, colors::ink, Align::Middle});
        if (!tile.isReversed() && (index != focus() || shell().controls.lastDevice() != ui::Device::Mouse))
            return;
        const Rect button = directionButtonOn(area);
        fillRounded(canvas, button, 5, tile.isReversed() ? colors::paper : colors::slate);
        drawText(canvas, text("road.reverse"), button.middle(),
                 {17, tile.isReversed() ? colors::ink : colors::paper, Align::Middle, button.width - 6});
    }

    std::vector<Tile> m_tiles;
    std::vector<std::size_t> m_picked;
};

} // namespace

void openCircuitPicker(Game& game) {
    game.shell.scenes.push<CircuitPicker>(game);
}

} // namespace pothole::scenes
