#include "../circuit_outline.hpp"
#include "../menus/game_menu.hpp"
#include "../menus/track_list.hpp"
#include "cups.hpp"
#include "pothole/base/folder.hpp"
#include "pothole/base/text.hpp"
#include "pothole/race/circuit.hpp"

namespace pothole::scenes {
namespace {

using namespace gfx;

/// A tile for each circuit, the player's own last, and the button that starts the cup. They are raced in the
/// order of picking.
class CircuitPicker final : public GameMenu {
public:
    CircuitPicker(Game& game, CupChosen onChosen)
        : GameMenu(game, Background::RaceDimmed), m_onChosen(std::move(onChosen)) {
        for (const race::Track& circuit : game.rules.circuits) {
            if (m_tiles.size() == storage::mostCupRaces) break;
            m_tiles.push_back({{static_cast<int>(m_tiles.size()) + 1}, CircuitOutline(circuit.sections)});
        }
        setViewport({0, 118, stage.width, 460});
        for (const auto& file : base::listFolder(shell().dataFolder().tracks(), ".json")) {
            m_owner.post(
                shell().reading, [file, &rules = game.rules] { return readTrackFile(rules, file).track; },
                [this](std::optional<race::Track> track) { addOwnTile(std::move(track)); });
        }
    }

    std::string_view name() const override { return "cup-circuits"; }

    std::vector<ui::MenuItem> items() override {
        constexpr float rowStep = 158;
        std::vector<ui::MenuItem> all;
        for (std::size_t tile = 0; tile < m_tiles.size(); ++tile) {
            const std::size_t row = tile / columns;
            const Rect area{ui::margin + 5 + 293 * real(tile % columns), 118 + rowStep * real(row), 270,
                            rowStep - 16};
            const auto& own = m_tiles[tile].own;
            all.push_back(
                {.label = own ? base::excerpt(own->name, 24) : circuitName(game(), m_tiles[tile].circuit),
                 .area = area,
                 .select = [this, tile] { toggle(tile); },
                 .scrolls = true});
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
        } else if (event.action == ui::Action::Down && isOnTile()) {
            // By place alone, the button would come before the rows that are out of sight.
            const std::size_t last = m_tiles.size() - 1;
            setFocus(focus() / columns == last / columns ? last + 1 : std::min(focus() + columns, last));
            shell().mixer.play(audio::Effect::MenuMove);
        } else {
            GameMenu::onAction(event);
        }
    }

    /// The way to the hint at the bottom leads over other tiles, so the mouse has a button on each.
    bool onPointer(const ui::PointerEvent& event) override {
        if (!event.isClick() || !isOnTile() ||
            !directionButtonOn(shownArea(items()[focus()]).value_or(Rect{})).contains(event.at))
            return GameMenu::onPointer(event);
        turnRound(focus());
        return true;
    }

private:
    static constexpr std::size_t columns = 4;

    struct Tile {
        race::CircuitChoice circuit;
        CircuitOutline outline;
        std::optional<race::Track> own; ///< The way round that is chosen.

        bool isReversed() const { return circuit.direction == race::Direction::Reverse; }
    };

    static Rect directionButtonOn(const Rect& tile) { return {tile.x + 8, tile.bottom() - 70, 96, 26}; }
    bool isOnTile() const { return focus() < m_tiles.size(); }

    void addOwnTile(std::optional<race::Track> track) {
        if (!track || !track->isCircuit()) return;
        if (!isOnTile()) setFocus(focus() + 1);
        m_tiles.push_back({{race::CircuitChoice::random}, CircuitOutline(track->sections), std::move(track)});
    }

    void toggle(std::size_t tile) {
        if (std::erase(m_picked, tile) == 0 && m_picked.size() < storage::mostCupRaces)
            m_picked.push_back(tile);
    }

    void turnRound(std::size_t index) {
        Tile& tile = m_tiles[index];
        tile.circuit.direction = tile.isReversed() ? race::Direction::Forward : race::Direction::Reverse;
        if (tile.own) tile.own = reversed(std::move(*tile.own));
        tile.outline = CircuitOutline(tile.own ? tile.own->sections
                                               : circuitTrack(game().rules, tile.circuit, 1, 1).sections);
        if (std::ranges::count(m_picked, index) == 0) toggle(index);
        shell().mixer.play(audio::Effect::MenuMove);
    }

    void start() {
        std::vector<race::CircuitChoice> circuits;
        std::vector<storage::OwnCircuit> own;
        for (const std::size_t tile : m_picked) {
            if (const auto& track = m_tiles[tile].own) {
                own.push_back({static_cast<int>(circuits.size()), track->name, track->level.value_or(1),
                               track->sections, track->items});
            }
            circuits.push_back(m_tiles[tile].circuit);
        }
        m_onChosen(circuits, own);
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
        drawText(canvas, drawable(canvas.typeface(), item.label), {area.x + 12, area.bottom() - 21},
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

    CupChosen m_onChosen;
    std::vector<Tile> m_tiles;
    std::vector<std::size_t> m_picked;
    ui::WorkOwner m_owner;
};

} // namespace

void openCircuitPicker(Game& game, CupChosen onChosen) {
    game.shell.scenes.push<CircuitPicker>(game, std::move(onChosen));
}

} // namespace pothole::scenes
