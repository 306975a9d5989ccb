#include "board.hpp"
#include "editor.hpp"
#include "entrance.hpp"
#include "readout.hpp"
#include "scene_kit/dialogs.hpp"
#include "scene_kit/record_book.hpp"

namespace pothole::scenes {
namespace sandbox {
namespace {

using namespace gfx;
using platform::MouseButton;
using ui::Action;

constexpr float doublingsPerNotch = 0.5F;
/// A press that wanders no further than this is a click.
constexpr float clickSlack = 5;
constexpr float secondsToConfirmLeaving = 4;
constexpr life::Generation deepTime = 1'000'000;

/// Gives input to the editor or to the dock, and draws both.
class LifeScene final : public ui::Scene {
public:
    explicit LifeScene(SceneContext& context)
        : m_context(context), m_shell(context.shell),
          m_dock(context.shell, [this] { return m_editor.commands(); }), m_editor(context, boardArea()) {}

    std::string_view name() const override { return "life"; }

    bool isAnimating() const override {
        return !m_editor.simulation.isAtRest() || m_editor.camera.isMoving() || m_editor.files.isBusy();
    }

    void onShow() override {
        m_shell.mixer.playMusic(audio::Music::Calm);
        m_askedToStay = false;
        onInterruption();
    }

    bool onQuit() override {
        if (!m_editor.simulation.hasUnsavedEdits() || std::exchange(m_askedToStay, true)) return true;
        openQuestion(m_context, m_shell.text("life.unsaved.quit"), m_shell.text("menu.quit"),
                     [this] { m_shell.quit(); });
        return false;
    }

    /// The releases of whatever is held will never come.
    void onInterruption() override {
        m_editor.brush.lift();
        m_editor.camera.stopGliding();
        m_grab.reset();
    }

    bool onRawInput(const platform::InputEvent& event) override {
        if (std::holds_alternative<platform::ResizeEvent>(event)) m_editor.camera.setArea(boardArea());
        if (!m_drawsByMouse && m_editor.brush.isDown() && !m_shell.controls.isHeld(Action::Confirm))
            m_editor.brush.lift();
        const auto* key = std::get_if<platform::KeyEvent>(&event);
        return key != nullptr && key->down && m_dock.onShortcut(*key);
    }

    void onAction(const ui::ActionEvent& event) override {
        if (event.device != ui::Device::Mouse) m_dock.setHovered(false);
        if (event.action == Action::Previous || event.action == Action::Next) {
            // A click on the hint leaves the cursor down there, which is no place to zoom about.
            if (event.device == ui::Device::Mouse) m_editor.camera.point(boardArea().middle());
            m_editor.camera.zoom(event.action == Action::Next ? doublingsPerNotch : -doublingsPerNotch);
        } else if (event.action == Action::Pause) {
            m_editor.toggleRunning();
        } else if (event.action == Action::Extra) {
            isStamping() ? m_editor.turnStamp() : m_editor.simulation.step();
        } else if (m_dock.hasFocus()) {
            m_dock.onAction(event);
        } else {
            actOnBoard(event.action);
        }
    }

    bool onPointer(const ui::PointerEvent& event) override {
        using Kind = ui::PointerEvent::Kind;
        m_dock.setHovered(!m_grab && !m_editor.brush.isDown() && m_dock.area().contains(event.at));
        if (m_dock.isHovered()) return m_dock.onPointer(event);

        const Vec2 from = m_editor.camera.cursor();
        m_editor.camera.point(event.at);
        if (m_grab) {
            m_editor.camera.pan(m_editor.camera.cursor() - from);
            m_grab->travel += (m_editor.camera.cursor() - from).length();
        }
        m_editor.brush.drag();
        if (event.kind == Kind::Wheel) m_editor.camera.zoom(event.notches * doublingsPerNotch);
        if (event.kind == Kind::Press) pressButton(event.button);
        if (event.kind == Kind::Release) releaseButton(event.button);
        return true;
    }

    void update(float seconds) override {
        m_leavingFor -= seconds;
        m_dock.update(seconds);
        m_editor.camera.setArea(boardArea());
        m_editor.camera.update(seconds, m_shell.controls, m_editor.brush.isDown());
        m_editor.brush.drag();
        m_editor.files.update(seconds);
        // Time stands still under the pencil, or the line would be eaten as it is drawn.
        if (m_editor.brush.isDown() || m_editor.files.isBusy()) return;
        m_shell.attempt("life.stopped", [&](storage::Notices&) { m_editor.simulation.update(seconds); });
        const Pattern& pattern = m_editor.simulation.pattern();
        if (m_editor.simulation.isRunning() && pattern.generation() >= deepTime && pattern.tree())
            m_context.records.award(storage::Feat::DeepTime);
    }

    void draw(Canvas& canvas) override {
        const bool covered = &m_shell.scenes.top() != this;
        m_editor.camera.setArea(boardArea());
        const TileView& view = m_editor.camera.view();
        m_board.drawCells(canvas, view, m_editor.simulation);
        if (covered) {
            fillRect(canvas, view.area(), colors::ink.faded(0.6F));
            fillRect(canvas, m_dock.area(), colors::ink);
            return;
        }
        if (!m_dock.isHovered() && !m_grab) m_board.drawBrush(canvas, m_editor.camera, m_editor.brush);
        drawReadout(canvas, m_shell, m_editor.simulation, view);
        drawHintStrip(canvas, m_shell, view.area(), m_dock.hasFocus() ? "" : mouseHelp());
        if (const auto activity = m_editor.files.activity()) drawActivity(canvas, view.area(), *activity);
        m_dock.draw(canvas);
    }

    std::vector<ui::Hint> hints() override {
        if (m_dock.hasFocus()) return m_dock.hints();
        const base::Translator& text = m_shell.text;
        std::vector<ui::Hint> all;
        if (m_shell.controls.lastDevice() != ui::Device::Mouse)
            all = {{std::nullopt, text("hint.move")}, {Action::Confirm, toolVerb()}};
        all.push_back({Action::Previous, ""});
        all.push_back({Action::Next, text("life.hint.zoom")});
        if (m_shell.controls.lastDevice() != ui::Device::Mouse)
            all.push_back({Action::Special, text("life.hint.dock")});
        all.push_back({Action::Back, text(backLabel())});
        return all;
    }

private:
    /// A mouse button that is dragging the view.
    struct Grab {
        MouseButton button;
        float travel = 0;
    };

    Rect boardArea() const {
        const Rect& bounds = m_shell.canvas().bounds();
        return {bounds.x, bounds.y, m_dock.area().x - bounds.x, bounds.height};
    }

    bool isStamping() const { return m_editor.brush.tool() == Tool::Stamp; }
    bool isWaiting() const { return m_editor.files.isBusy() || m_editor.simulation.slowProgress(); }

    std::string toolVerb() const {
        if (!m_editor.brush.reach()) return m_shell.text("life.hint.closer");
        constexpr auto verbs = base::names("life.hint.draw", "life.hint.erase", "life.hint.stamp");
        return m_shell.text(verbs[static_cast<std::size_t>(m_editor.brush.tool())]);
    }

    std::string mouseHelp() const {
        return m_shell.text(m_editor.brush.reach() ? "life.hint.mouse" : "life.hint.mouse_far", toolVerb());
    }

    std::string_view backLabel() const {
        if (isWaiting()) return "life.hint.cancel";
        return isStamping() ? "life.hint.put_down" : "hint.back";
    }

    void actOnBoard(Action action) {
        if (isDirection(action)) {
            m_editor.camera.nudge(action);
            m_editor.brush.drag();
        } else if (action == Action::Special) {
            onInterruption();
            m_dock.takeFocus();
        } else if (action == Action::Back) {
            goBack();
        } else if (m_editor.brush.reach()) {
            useTool(false);
        } else {
            m_editor.camera.zoom(2);
        }
    }

    void useTool(bool byMouse) {
        if (m_editor.files.isBusy()) return;
        m_drawsByMouse = byMouse;
        m_leavingFor = 0;
        m_shell.attempt("life.edit_failed", [this](storage::Notices&) { m_editor.brush.press(); });
        m_shell.mixer.play(isStamping() ? audio::Effect::MenuSelect : audio::Effect::ScoreTick);
    }

    void pressButton(MouseButton button) {
        m_dock.dropFocus();
        if (button == MouseButton::Left && m_editor.brush.reach()) {
            useTool(true);
        } else {
            m_grab = {button};
        }
    }

    void releaseButton(MouseButton button) {
        if (button == MouseButton::Left) m_editor.brush.lift();
        if (!m_grab || m_grab->button != button) return;
        if (button == MouseButton::Right && m_grab->travel <= clickSlack) goBack();
        m_grab.reset();
    }

    /// One thing at a time: the wait, the stamp, the scene. Back would only dismiss a question about unsaved
    /// work, and never lead out, so that takes a second press instead.
    void goBack() {
        m_shell.mixer.play(audio::Effect::MenuBack);
        if (isWaiting()) {
            m_editor.files.cancel();
            m_editor.simulation.pause();
        } else if (isStamping()) {
            m_editor.brush.take(Tool::Pencil);
        } else if (m_editor.simulation.hasUnsavedEdits() && m_leavingFor <= 0) {
            m_leavingFor = secondsToConfirmLeaving;
            m_shell.toasts.tell(m_shell.text("life.unsaved"));
        } else {
            m_shell.scenes.pop();
        }
    }

    SceneContext& m_context;
    ui::Shell& m_shell;
    Dock m_dock;
    Editor m_editor;
    Board m_board;
    std::optional<Grab> m_grab;
    bool m_drawsByMouse = false;
    bool m_askedToStay = false;
    float m_leavingFor = 0;
};

} // namespace
} // namespace sandbox

void openLife(SceneContext& context) {
    context.shell.scenes.push<sandbox::LifeScene>(context);
}

} // namespace pothole::scenes
