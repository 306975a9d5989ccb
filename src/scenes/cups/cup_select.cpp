#include "../celebration.hpp"
#include "../circuit_outline.hpp"
#include "../menus/game_menu.hpp"
#include "cups.hpp"
#include "pothole/base/text.hpp"

namespace pothole::scenes {
namespace {

using namespace gfx;

/// The stock cups, and then the players' own.
class CupSelect final : public GameMenu {
public:
    CupSelect(Game& game, CupChosen onChosen)
        : GameMenu(game, Background::RaceDimmed), m_onChosen(std::move(onChosen)) {
        for (const career::StockCup& cup : career::stockCups) {
            if (cup.circuits().back().number <= game.rules.circuitCount()) m_cups.push_back(cup.circuits());
        }
        for (const race::Track& circuit : game.rules.circuits) m_outlines.emplace_back(circuit.sections);
    }

    std::string_view name() const override { return "cups"; }

    std::vector<ui::MenuItem> items() override {
        const ui::Spacing places{{ui::margin + 5, 130, 270, 506}, {293, 0}};
        std::vector<ui::MenuItem> all;
        all.reserve(m_cups.size() + 1);
        for (const auto& circuits : m_cups) {
            all.push_back({cupName(game(), circuits), places[all.size()],
                           [this, circuits] { m_onChosen(circuits, {}); }});
        }
        all.push_back(
            {cupName(game(), {}), places[all.size()], [this] { openCircuitPicker(game(), m_onChosen); }});
        return all;
    }

private:
    void drawContent(Canvas& canvas) override { ui::drawTitle(canvas, text("cup.title"), text("cup.about")); }
    void drawFocus(Canvas& canvas, const Rect& area) override { drawFrame(canvas, area); }

    void drawItem(Canvas& canvas, const ui::MenuItem& item, std::size_t index) override {
        const Rect& area = item.area;
        const bool focused = index == focus();
        const auto circuits = index < m_cups.size() ? m_cups[index] : std::vector<race::CircuitChoice>{};
        ui::drawCard(canvas, area);
        const Rect picture{area.x, area.y + 3, area.width, 212};
        fillDownward(canvas, picture, rgb(focused ? 0x4d556b : 0x2b3245), colors::none);
        if (focused) {
            const Canvas::Scope scope(canvas);
            canvas.clip(picture);
            drawRays(canvas, picture.middle(), 150, age() + 1);
        }
        drawTrophy(canvas, shell().atlas(), career::cupId(circuits), race::Medal::Gold,
                   {area.middle().x, picture.bottom() - 6}, focused ? 0.64F : 0.56F);
        drawText(canvas, base::upperCase(item.label), {area.middle().x, area.y + 242},
                 {32, focused ? colors::gold : colors::paper, Align::Middle, area.width - 24});
        Rect row{area.x + 12, area.y + 274, area.width - 24, 56};
        if (circuits.empty())
            drawParagraph(canvas, text("cup.own.about"), {row.x + 8, row.y + 6, row.width - 16, 200},
                          {.size = 22, .color = colors::mist});
        for (const race::CircuitChoice circuit : circuits) {
            fillRect(canvas, {row.x, row.y, row.width, 1}, colors::slate.faded(0.6F));
            m_outlines[static_cast<std::size_t>(circuit.number - 1)].draw(canvas, {row.x, row.y + 4, 66, 48},
                                                                          2);
            drawText(canvas, circuitName(game(), circuit), {row.x + 74, row.middle().y},
                     {20, colors::paper, Align::Left, row.width - 72});
            row.y += row.height;
        }
    }

    CupChosen m_onChosen;
    std::vector<std::vector<race::CircuitChoice>> m_cups;
    std::vector<CircuitOutline> m_outlines; // Of every circuit.
};

} // namespace

void openCupChooser(Game& game, CupChosen onChosen) {
    game.shell.scenes.push<CupSelect>(game, std::move(onChosen));
}

void openCupSelect(Game& game) {
    openCupChooser(game,
                   [&game](const auto& circuits, const auto& own) { openCupCarSelect(game, circuits, own); });
}

} // namespace pothole::scenes
