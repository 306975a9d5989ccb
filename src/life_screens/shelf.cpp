#include "board.hpp"
#include "pickers.hpp"
#include "pothole/life/pattern_file.hpp"
#include "scene_kit/backdrop_menu.hpp"

namespace pothole::scenes::sandbox {
namespace {

using namespace gfx;

constexpr std::size_t shelfColumns = 6;
constexpr auto classicNames =
    base::names("glider", "lightweight_spaceship", "loafer", "copperhead", "puffer_train", "space_rake",
                "pulsar", "pentadecathlon", "galaxy", "queen_bee", "gosper_gun", "simkin_gun", "eater",
                "r_pentomino", "acorn", "diehard", "switch_engine", "spacefiller");

class Shelf final : public BackdropMenu {
public:
    Shelf(SceneContext& context, std::size_t& lastFocus, std::function<void(const Pattern&)> onPick)
        : BackdropMenu(context, Background::SceneBelow), m_lastFocus(lastFocus), m_onPick(std::move(onPick)) {
        for (const std::string_view classic : classicNames)
            m_patterns.push_back(readClassic(shell(), classic));
        setFocus(lastFocus);
    }

    std::string_view name() const override { return "life_shelf"; }

    std::vector<ui::MenuItem> items() override {
        const ui::Spacing columns{{ui::margin, 116, 180, 144}, {196, 0}};
        std::vector<ui::MenuItem> all;
        for (std::size_t index = 0; index < m_patterns.size(); ++index) {
            const std::size_t row = index / shelfColumns;
            all.push_back({text(fmt::format("life.classic.{}", classicNames[index])),
                           columns[index % shelfColumns].moved({0, 160 * real(row)}), [this, index] {
                               goBack();
                               m_onPick(m_patterns[index]);
                           }});
        }
        return all;
    }

private:
    void onFocusMoved() override { m_lastFocus = focus(); }

    void drawContent(Canvas& canvas) override {
        ui::drawTitle(canvas, text("life.patterns"), text("life.shelf_about"));
        const Rect panel{ui::margin, 598, 1160, 48};
        fillSlanted(canvas, panel, colors::slate);
        drawText(canvas, text(fmt::format("life.classic.{}.about", classicNames[focus()])), panel.middle(),
                 {23, colors::paper, Align::Middle, panel.width - 40});
    }

    void drawFocus(Canvas& canvas, const Rect& area) override { drawFrame(canvas, area); }

    void drawItem(Canvas& canvas, const ui::MenuItem& item, std::size_t index) override {
        const bool focused = index == focus();
        const Rect preview{item.area.x, item.area.y, item.area.width, item.area.height - 32};
        const Rect label{preview.x, preview.bottom(), preview.width, 32};
        fillRect(canvas, preview, deadColor);
        fillRect(canvas, label, focused ? colors::gold : colors::slate);
        drawPreview(canvas, m_patterns[index], preview.grown(-10));
        drawText(canvas, item.label, label.middle(),
                 {19, focused ? colors::ink : colors::paper, Align::Middle, label.width - 12});
    }

    static void drawPreview(Canvas& canvas, const Pattern& pattern, const Rect& area) {
        const TileBox box = tilesOf(pattern.box().value_or(life::Box{}));
        TileView view(area, 1, 14);
        view.fit(box);
        // On whole units, so that all cells come out the same size.
        view.zoomAbout(area.middle(), std::floor(view.tileSize()) / view.tileSize());
        const float gap = view.tileSize() > 3.5 ? 1 : 0;
        view.drawTiles(canvas, box, [&](Tile tile, const Rect& cell) {
            if (pattern.isAlive({tile.x, tile.y}))
                fillRect(canvas, {cell.x, cell.y, cell.width - gap, cell.height - gap}, colors::paper);
        });
    }

    std::size_t& m_lastFocus;
    std::function<void(const Pattern&)> m_onPick;
    std::vector<Pattern> m_patterns;
};

} // namespace

Pattern readClassic(const ui::Shell& shell, std::string_view name) {
    return life::readPattern(shell.resources().folder / "life" / fmt::format("{}.cells", name));
}

void openShelf(SceneContext& context, std::size_t& focus, std::function<void(const Pattern&)> onPick) {
    context.shell.scenes.push<Shelf>(context, focus, std::move(onPick));
}

} // namespace pothole::scenes::sandbox
