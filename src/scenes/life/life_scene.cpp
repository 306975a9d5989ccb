#include "../screens.hpp"
#include "board.hpp"
#include "readout.hpp"
#include "workshop.hpp"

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

/// Gives input to the workshop or to the dock, and draws both.
class LifeScene final : public ui::Scene {
public:
    explicit LifeScene(Game& game)
        : m_shell(game.shell), m_dock(game.shell, [this] { return m_work.orders(); }),
          m_work(game, boardArea()) {}

    std::string_view name() const override { return "life"; }

    bool isAnimating() const override {
        return !m_work.simulation.isAtRest() || m_work.camera.isMoving() || m_work.files.isBusy();
    }

    void onShow() override {
        m_shell.mixer.playMusic(audio::Music::Calm);
        onInterruption();
    }

    /// The releases of whatever is held will never come.
    void onInterruption() override {
        m_work.hand.lift();
        m_work.camera.stopGliding();
        m_grab.reset();
    }

    bool onRawInput(const platform::InputEvent& event) override {
        if (std::holds_alternative<platform::ResizeEvent>(event)) m_work.camera.setArea(boardArea());
        if (!m_drawsByMouse && m_work.hand.isDown() && !m_shell.controls.isHeld(Action::Confirm))
            m_work.hand.lift();
        const auto* key = std::get_if<platform::KeyEvent>(&event);
        return key != nullptr && key->down && m_dock.onShortcut(*key);
    }

    void onAction(const ui::ActionEvent& event) override {
        if (event.device != ui::Device::Mouse) m_dock.setHovered(false);
        if (event.action == Action::Previous || event.action == Action::Next) {
            // A click on the hint leaves the cursor down there, which is no place to zoom about.
            if (event.device == ui::Device::Mouse) m_work.camera.point(boardArea().middle());
            m_work.camera.zoom(event.action == Action::Next ? doublingsPerNotch : -doublingsPerNotch);
        } else if (event.action == Action::Pause) {
            m_work.toggleRunning();
        } else if (event.action == Action::Extra) {
            isStamping() ? m_work.turnStamp() : m_work.simulation.step();
        } else if (m_dock.hasFocus()) {
            m_dock.onAction(event);
        } else {
            actOnBoard(event.action);
        }
    }

    bool onPointer(const ui::PointerEvent& event) override {
        using Kind = ui::PointerEvent::Kind;
        m_dock.setHovered(!m_grab && !m_work.hand.isDown() && m_dock.area().contains(event.at));
        if (m_dock.isHovered()) return m_dock.onPointer(event);

        const Vec2 from = m_work.camera.cursor();
        m_work.camera.point(event.at);
        if (m_grab) {
            m_work.camera.pan(m_work.camera.cursor() - from);
            m_grab->travel += (m_work.camera.cursor() - from).length();
        }
        m_work.hand.drag();
        if (event.kind == Kind::Wheel) m_work.camera.zoom(event.notches * doublingsPerNotch);
        if (event.kind == Kind::Press) pressButton(event.button);
        if (event.kind == Kind::Release) releaseButton(event.button);
        return true;
    }

    void update(float seconds) override {
        m_leavingFor -= seconds;
        m_dock.update(seconds);
        m_work.camera.setArea(boardArea());
        m_work.camera.update(seconds, m_shell.controls, m_work.hand.isDown());
        m_work.hand.drag();
        m_work.files.update(seconds);
        // Time stands still under the pencil, or the line would be eaten as it is drawn.
        if (m_work.hand.isDown() || m_work.files.isBusy()) return;
        m_shell.attempt("life.stopped", [&](storage::Notices&) { m_work.simulation.update(seconds); });
    }

    void draw(Canvas& canvas) override {
        const bool covered = &m_shell.scenes.top() != this;
        m_work.camera.setArea(boardArea());
        const TileView& view = m_work.camera.view();
        m_board.drawCells(canvas, view, m_work.simulation);
        if (covered) {
            fillRect(canvas, view.area(), colors::ink.faded(0.6F));
            fillRect(canvas, m_dock.area(), colors::ink);
            return;
        }
        if (!m_dock.isHovered() && !m_grab) m_board.drawHand(canvas, m_work.camera, m_work.hand);
        drawReadout(canvas, m_shell, m_work.simulation, view);
        drawHintStrip(canvas, m_shell, view.area(), m_dock.hasFocus() ? "" : mouseHelp());
        if (const auto activity = m_work.files.activity()) drawActivity(canvas, view.area(), *activity);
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

    bool isStamping() const { return m_work.hand.tool() == Tool::Stamp; }
    bool isWaiting() const { return m_work.files.isBusy() || m_work.simulation.slowProgress(); }

    std::string toolVerb() const {
        if (!m_work.hand.reach()) return m_shell.text("life.hint.closer");
        constexpr auto verbs = base::names("life.hint.draw", "life.hint.erase", "life.hint.stamp");
        return m_shell.text(verbs[static_cast<std::size_t>(m_work.hand.tool())]);
    }

    std::string mouseHelp() const {
        return m_shell.text(m_work.hand.reach() ? "life.hint.mouse" : "life.hint.mouse_far", toolVerb());
    }

    std::string_view backLabel() const {
        if (isWaiting()) return "life.hint.cancel";
        return isStamping() ? "life.hint.put_down" : "hint.back";
    }

    void actOnBoard(Action action) {
        if (isDirection(action)) {
            m_work.camera.nudge(action);
            m_work.hand.drag();
        } else if (action == Action::Special) {
            onInterruption();
            m_dock.takeFocus();
        } else if (action == Action::Back) {
            goBack();
        } else if (m_work.hand.reach()) {
            useTool(false);
        } else {
            m_work.camera.zoom(2);
        }
    }

    void useTool(bool byMouse) {
        if (m_work.files.isBusy()) return;
        m_drawsByMouse = byMouse;
        m_leavingFor = 0;
        m_shell.attempt("life.edit_failed", [this](storage::Notices&) { m_work.hand.press(); });
        m_shell.mixer.play(isStamping() ? audio::Effect::MenuSelect : audio::Effect::ScoreTick);
    }

    void pressButton(MouseButton button) {
        m_dock.dropFocus();
        if (button == MouseButton::Left && m_work.hand.reach()) {
            useTool(true);
        } else {
            m_grab = {button};
        }
    }

    void releaseButton(MouseButton button) {
        if (button == MouseButton::Left) m_work.hand.lift();
        if (!m_grab || m_grab->button != button) return;
        if (button == MouseButton::Right && m_grab->travel <= clickSlack) goBack();
        m_grab.reset();
    }

    /// One thing at a time: the wait, the stamp, the scene. Back would only dismiss a question about unsaved
    /// work, and never lead out, so that takes a second press instead.
    void goBack() {
        m_shell.mixer.play(audio::Effect::MenuBack);
        if (isWaiting()) {
            m_work.files.cancel();
            m_work.simulation.pause();
        } else if (isStamping()) {
            m_work.hand.take(Tool::Pencil);
        } else if (m_work.simulation.hasUnsavedEdits() && m_leavingFor <= 0) {
            m_leavingFor = secondsToConfirmLeaving;
            m_shell.toasts.tell(m_shell.text("life.unsaved"));
        } else {
            m_shell.scenes.pop();
        }
    }

    ui::Shell& m_shell;
    Dock m_dock;
    Workshop m_work;
    Board m_board;
    std::optional<Grab> m_grab;
    bool m_drawsByMouse = false;
    float m_leavingFor = 0;
};

} // namespace
} // namespace sandbox

void openLife(Game& game) {
    game.shell.scenes.push<sandbox::LifeScene>(game);
}

} // namespace pothole::scenes
