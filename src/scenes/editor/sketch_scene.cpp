#include "editor/shaping.hpp"
#include "editor/unsaved_work.hpp"
#include "entrance.hpp"
#include "map_scene.hpp"
#include "pothole/ui/widgets.hpp"

namespace pothole::scenes::editing {
namespace {

using namespace gfx;

constexpr double nearestSketchSpots = 45; ///< Metres.
constexpr double freehandSpacing = 110;

/// Empty ground, on which clicks or one stroke say where a new circuit goes.
class SketchScene final : public MapScene {
public:
    using MapScene::MapScene;

    std::string_view name() const override { return "sketch"; }

    std::vector<ui::Hint> hints() override {
        std::vector<ui::Hint> all{{ui::Action::Back, text("hint.back")}};
        if (pointingDevice() != ui::Device::Mouse) all.push_back({ui::Action::Extra, text("editor.undo")});
        all.push_back({ui::Action::Special, text("editor.sketch.done")});
        return all;
    }

    void onAction(const ui::ActionEvent& event) override {
        if (event.action == ui::Action::Back) shell().scenes.pop();
        if (event.action == ui::Action::Extra) takeBack();
        if (event.action == ui::Action::Special || event.action == ui::Action::Pause) finish();
        MapScene::onAction(event);
    }

private:
    Buttons buttons() override {
        const std::function<void()> never;
        return {textButton({sideLeft, 10, sideWidth, 38}, text("editor.sketch.done"), ButtonLook::Prime,
                           m_plan ? [this] { finish(); } : never),
                textButton(
                    {sideLeft, 60, sideWidth, 33}, text("editor.undo"), ButtonLook::Plain,
                    m_spots.empty() ? never : [this] { takeBack(); })};
    }

    std::vector<PointerHint> pointerHints() override {
        return {{false, text("editor.hint.add_point")}, {true, text("editor.hint.draw")}};
    }

    std::string advice() override { return text(m_plan ? "editor.sketch.close" : "editor.sketch.begin"); }

    editor::Spot pointed() { return mapView().toPlan(pointer()); }
    bool isAtFirstSpot() { return m_plan && abs(pointed() - m_spots.front()) < nearestSketchSpots; }

    bool onGrab() override {
        if (!isAtFirstSpot()) addSpot(nearestSketchSpots);
        return true;
    }

    void onDrag() override {
        if (!isAtFirstSpot() && mapArea.contains(pointer())) addSpot(freehandSpacing);
    }

    void onDrop(bool /*wasDragged*/) override {
        if (isAtFirstSpot()) finish();
    }

    void onRightClick() override { takeBack(); }

    void onShortcut(std::string_view letter) override {
        if (letter == "Z") takeBack();
    }

    void showAll() override {
        if (m_plan) mapView().fit(*m_plan);
    }

    void addSpot(double leastApart) {
        if (!m_spots.empty() && abs(pointed() - m_spots.back()) < leastApart) return;
        m_spots.push_back(pointed());
        shell().mixer.play(audio::Effect::MenuMove);
        layRoad();
    }

    void takeBack() {
        if (!m_spots.empty()) m_spots.pop_back();
        layRoad();
    }

    void layRoad() {
        m_plan.reset();
        if (auto draft = editor::draftThrough(m_spots)) m_plan.emplace(std::move(*draft));
    }

    void finish() {
        if (!m_plan) {
            shell().mixer.play(audio::Effect::MenuDenied);
            return;
        }
        editor::Draft draft = m_plan->draft();
        setPlace(draft, game().rules, 1);
        m_plan.reset();
        shell().scenes.pop();
        openEditor(game(), editor::Document(std::move(draft)), editor::newUnsavedFile(shell().dataFolder()));
    }

    void drawMap(const MapCanvas& map) override {
        const race::Level& place = game().rules.level(1);
        drawGround(map, place);
        if (m_plan) drawRoad(map, *m_plan, place.home);
        if (m_spots.empty()) return;
        const auto join = [&](Vec2 from, Vec2 to) {
            strokeLine(map.canvas, from, to, 3, colors::paper.faded(0.7F));
        };
        if (!m_plan) join(map.view.toStage(m_spots.front()), map.view.toStage(m_spots.back()));
        if (isPointerOnMap()) join(map.view.toStage(m_spots.back()), pointer());
        for (const editor::Spot spot : m_spots)
            drawHandle(map.canvas, map.view.toStage(spot), 7, colors::paper);
        drawHandle(map.canvas, map.view.toStage(m_spots.front()), isAtFirstSpot() ? 15 : 11, colors::gold);
    }

    void drawPanels(Canvas& canvas) override {
        drawText(canvas, text("editor.start.draw"), {mapArea.x + 20, 29}, {24, colors::gold});
        drawParagraph(canvas, text("editor.sketch.about"), {20, 80, 166, 400}, {20, colors::mist});
    }

    std::vector<editor::Spot> m_spots;
    std::optional<editor::Plan> m_plan; // Once there are enough of them.
};

} // namespace
} // namespace pothole::scenes::editing

void pothole::scenes::openSketch(Game& game) {
    game.shell.scenes.push<editing::SketchScene>(game);
}
