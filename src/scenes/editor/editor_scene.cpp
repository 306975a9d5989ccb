#include "../wording.hpp"
#include "checks.hpp"
#include "entrance.hpp"
#include "hand.hpp"
#include "inspector.hpp"
#include "map_scene.hpp"
#include "orders.hpp"
#include "pothole/ui/menu.hpp"
#include "scenery_preview.hpp"

namespace pothole::scenes::editing {
namespace {

using namespace gfx;
using platform::Key;

/// The map with the circuit, the tools on its left, and settings, checks and orders on its right.
class EditorScene final : public MapScene {
public:
    EditorScene(Game& game, editor::Document document, std::optional<std::filesystem::path> unsavedFile)
        : MapScene(game), m_bench(game, std::move(document), std::move(unsavedFile)) {
        mapView().fit(m_bench.plan());
    }

    std::string_view name() const override { return "editor"; }
    bool isAnimating() const override {
        return MapScene::isAnimating() || m_bench.isChecking() || m_wasChecking;
    }

    void update(float seconds) override {
        MapScene::update(seconds);
        m_wasChecking = m_bench.isChecking();
        m_bench.takeFindings();
    }

    std::vector<ui::Hint> hints() override {
        std::vector<ui::Hint> all{{ui::Action::Back, text("hint.back")}};
        const bool shapes = m_tools.tool() == Tool::Shape;
        if (shapes || m_tools.piece()) all.push_back({ui::Action::Extra, text("editor.remove")});
        const ui::Device device = pointingDevice();
        if (device == ui::Device::Mouse) return all;
        if (device == ui::Device::Pad) all.push_back({ui::Action::Pause, text("editor.test_drive")});
        all.push_back({ui::Action::Previous, ""});
        all.push_back({ui::Action::Next, text("editor.hint.tool")});
        all.push_back({ui::Action::Special, text(shapes ? "editor.hint.next_point" : "editor.hint.next")});
        return all;
    }

    void onAction(const ui::ActionEvent& event) override {
        using enum ui::Action;
        if (!isDirection(event.action)) release();
        switch (event.action) {
        case Back: goBack(event.device); break;
        case Pause: testDrive(m_bench); break;
        case Extra: remove(); break;
        case Special: goToNext(); break;
        case Previous: m_tools.takeNextTool(-1); break;
        case Next: m_tools.takeNextTool(1); break;
        default: break;
        }
        MapScene::onAction(event);
    }

private:
    void goBack(ui::Device device) {
        if (std::exchange(m_bench.selection, {}).index() == 0 || device == ui::Device::Mouse)
            leaveEditor(m_bench);
    }

    /// What is under the pointer, or else what is selected.
    void remove() {
        if (const Selection thing = m_hand.thingAt(pointer()); thing.index() != 0 && isPointerOnMap())
            m_bench.selection = thing;
        m_bench.removeSelected();
    }

    /// The next point, or the next thing on the palette.
    void goToNext() {
        if (m_tools.tool() != Tool::Shape) {
            m_tools.chooseNext();
            return;
        }
        const auto* point = std::get_if<ChosenPoint>(&m_bench.selection);
        const std::size_t next =
            point != nullptr ? ui::cycled(point->index, 1, m_bench.draft().points.size()) : 0;
        const editor::Spot spot = m_bench.plan().spotOfPoint(next);
        m_bench.selection = ChosenPoint{next};
        if (!mapArea.grown(-44).contains(mapView().toStage(spot))) mapView().centre = spot;
        movePointerTo(mapView().toStage(spot));
    }

    bool onGrab() override { return m_hand.grab(pointer()); }
    void onDrag() override { m_hand.drag(pointer()); }
    void onDrop(bool wasDragged) override { m_hand.drop(wasDragged); }
    void onGroundClick() override { m_hand.clickGround(pointer()); }
    void showAll() override { mapView().fit(m_bench.plan()); }

    void onRightClick() override {
        m_bench.selection = m_hand.thingAt(pointer());
        m_bench.removeSelected();
    }

    void onShortcut(std::string_view letter) override {
        const bool shifted =
            shell().controls.isHeld(Key::LeftShift) || shell().controls.isHeld(Key::RightShift);
        if (letter == "Z" && !shifted) m_bench.undo();
        if (letter == "Y" || (letter == "Z" && shifted)) m_bench.redo();
        if (letter == "S") saveTrack(m_bench, shifted);
        if (letter == "C") copyTrack(m_bench);
        if (letter == "V") pasteTrack(m_bench);
        if (letter == "T") testDrive(m_bench);
    }

    Buttons buttons() override {
        Buttons all;
        m_tools.addButtons(all);
        addSettingButtons(all, settingsOf(m_bench), shell());
        if (m_bench.selection.index() != 0)
            all.push_back(closingButton([this] { m_bench.selection = {}; }, text("editor.deselect.tip")));
        addCheckButtons(all, m_bench, mapView());
        addOrders(all);
        const auto drawName = [this](Canvas& canvas, bool hovered) {
            const float width =
                drawText(canvas, drawable(canvas.typeface(), shownName(m_bench)), {mapArea.x + 16, 29},
                         {24, hovered ? colors::paper : colors::gold, Align::Left, 350});
            drawText(canvas, text(m_bench.document().isSaved() ? "editor.saved" : "editor.unsaved"),
                     {mapArea.x + width + 30, 31}, {17, colors::mist});
        };
        all.push_back(
            {{mapArea.x, 8, 370, 42}, [this] { rename(m_bench); }, drawName, text("editor.name.tip")});
        return all;
    }

    void addOrders(Buttons& all) {
        const auto add = [&](const Rect& area, const std::string& key, ButtonLook look,
                             std::function<void()> press) {
            all.push_back(textButton(area, text(key), look, std::move(press), text(key + ".tip")));
        };
        const auto cell = [](float column, float row) {
            return Rect{sideLeft + 104 * column, 538 + 38 * row, 100, 33};
        };
        const std::function<void()> never;
        const editor::Document& document = m_bench.document();
        using enum ButtonLook;
        add({sideLeft, 10, sideWidth, 38}, "editor.test_drive", Prime, [this] { testDrive(m_bench); });
        add(cell(0, 0), "editor.undo", Plain, document.canUndo() ? [this] { m_bench.undo(); } : never);
        add(cell(1, 0), "editor.redo", Plain, document.canRedo() ? [this] { m_bench.redo(); } : never);
        add(cell(0, 1), "editor.save", Plain, [this] { saveTrack(m_bench, false); });
        add(cell(1, 1), "editor.save_as", Plain, [this] { saveTrack(m_bench, true); });
        add(cell(0, 2), "editor.copy", Plain, [this] { copyTrack(m_bench); });
        add(cell(1, 2), "editor.paste", Plain, [this] { pasteTrack(m_bench); });
        add({sideLeft, 662, sideWidth, 38}, "editor.race", Prime, [this] { raceInPack(m_bench); });
    }

    std::vector<PointerHint> pointerHints() override {
        if (m_tools.brush())
            return {{true, text("editor.hint.paint")}, {false, text("editor.hint.paint_span")}};
        if (m_tools.piece()) return {{false, text("editor.hint.put")}, {true, text("editor.hint.move")}};
        if (m_tools.tool() == Tool::Place) return {{false, text("editor.hint.look")}};
        return {{true, text("editor.hint.move_point")}, {false, text("editor.hint.add_point")}};
    }

    std::string advice() override { return base::nameIn(shell().text, "editor.advice", m_tools.tool()); }

    void drawMap(const MapCanvas& map) override {
        const editor::Plan& plan = m_bench.plan();
        drawGround(map, m_bench.place());
        drawRoad(map, plan, m_bench.place().home);
        for (const Trouble& trouble : troublesOf(m_bench))
            tintStretch(map, plan, trouble.stretch, colors::red.faded(0.65F));
        drawSigns(map, plan);
        for (const race::Item& item : plan.draft().track.items) drawItem(map, plan, item);
        m_hand.draw(map, isPointerOnMap() ? std::optional(pointer()) : std::nullopt);
        if (m_tools.tool() == Tool::Place) m_preview.draw(map, m_bench);
    }

    std::string figures() const {
        constexpr base::Fixed slightestCorner = 20;
        const race::Lap& lap = m_bench.plan().lap();
        const auto corners = std::ranges::count_if(
            lap.corners(), [&](const race::Corner& corner) { return abs(corner.turn) >= slightestCorner; });
        std::string line = text(corners == 1 ? "editor.figures.one" : "editor.figures",
                                kilometresText(shell().text, lap.length()), corners);
        if (const auto& findings = m_bench.findings(); findings && findings->aceLapTicks)
            line += " · " + text("editor.ace_lap", timeText(shell().text, *findings->aceLapTicks));
        return line;
    }

    void drawPanels(Canvas& canvas) override {
        drawText(canvas, figures(), {mapArea.right() - 10, 30}, {19, colors::mist, Align::Right, 370});
        m_tools.draw(canvas);
        drawSettings(canvas, settingsOf(m_bench));
        drawChecksHeading(canvas, shell().text);
        if (const auto troubles = troublesOf(m_bench); !troubles.empty())
            drawRemedy({canvas, shell().atlas(), mapView()}, m_bench.plan(), troubles.front());
    }

    Workbench m_bench;
    Toolbox m_tools{m_bench};
    Hand m_hand{m_bench, m_tools, mapView()};
    SceneryPreview m_preview;
    bool m_wasChecking = false; // One more frame shows what was found.
};

} // namespace
} // namespace pothole::scenes::editing

void pothole::scenes::openEditor(Game& game, editor::Document document,
                                 std::optional<std::filesystem::path> unsavedFile) {
    game.shell.scenes.push<editing::EditorScene>(game, std::move(document), std::move(unsavedFile));
}
