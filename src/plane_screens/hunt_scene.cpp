#include "hunt_panels.hpp"
#include "pothole/base/text.hpp"
#include "pothole/ui/widgets.hpp"
#include "scene_kit/dialogs.hpp"
#include "sky_board.hpp"
#include "ui/confetti.hpp"

namespace pothole::scenes::plane_hunt {
namespace {

using namespace gfx;
using State = plane::Duel::State;

constexpr float computerSeconds = 0.55F;
/// One shot too many must not sweep the wreck away.
constexpr float wreckSeconds = 1.2F;

class HuntScene final : public ui::Scene {
public:
    HuntScene(SceneContext& context, Mission mission)
        : m_context(context), m_shell(context.shell), m_mission(std::move(mission)),
          m_sortie(context, m_mission), m_board(m_shell.atlas(), m_mission.isDuel ? playersBoard : soloBoard,
                                                m_sortie.hunt(), m_sortie.target()) {
        if (const auto& duel = m_sortie.duel())
            m_computersBoard.emplace(m_shell.atlas(), computersBoard, duel->computer().hunt,
                                     &duel->computer().target);
    }

    std::string_view name() const override { return "hunt"; }
    void onShow() override { m_shell.mixer.playMusic(audio::Music::Calm); }

    std::vector<ui::Hint> hints() override {
        const base::Translator& text = m_shell.text;
        if (m_sortie.isOver())
            return {{ui::Action::Confirm, text("minigames.again")}, {ui::Action::Back, text("hint.back")}};
        return {{std::nullopt, text("plane.aim")},
                {ui::Action::Confirm, text("plane.fire")},
                {ui::Action::Special, text(m_hinted ? "plane.hide_hint" : "plane.show_hint")},
                {ui::Action::Back, text("hint.back")}};
    }

    void onAction(const ui::ActionEvent& event) override {
        if (event.action == ui::Action::Back) {
            leave();
        } else if (m_sortie.isOver()) {
            if (event.action == ui::Action::Confirm && m_sinceShot >= wreckSeconds) playAgain();
        } else if (ui::isDirection(event.action)) {
            moveAim(ui::stepOf(event.action));
        } else if (event.action == ui::Action::Confirm) {
            fire();
        } else if (event.action == ui::Action::Special) {
            m_hinted = !m_hinted;
            m_sortie.noteHint();
            m_board.setHinted(m_hinted);
            m_shell.mixer.play(audio::Effect::MenuSelect);
        }
    }

    bool onPointer(const ui::PointerEvent& event) override {
        const auto cell = m_board.cellAt(event.at);
        if (!cell || m_sortie.isOver() || event.isRightClick()) return false;
        m_board.aimAt(*cell);
        if (event.isClick()) fire();
        return true;
    }

    void update(float seconds) override {
        m_age += seconds;
        m_sinceShot += seconds;
        if (m_sinceShot >= computerSeconds) letComputerShoot();
        m_board.update(seconds);
        if (m_computersBoard) m_computersBoard->update(seconds);
        m_confetti.update(seconds);
    }

    void draw(Canvas& canvas) override {
        drawSkyBackground(canvas, m_shell.atlas(), m_age);
        canvas.fade(ramp(m_age, 0, 0.15F));
        ui::drawTitle(canvas, m_shell.text("minigames.plane"));
        drawStatus(canvas, m_context, m_sortie);
        if (m_computersBoard) {
            drawDuelPanels(canvas, m_context, m_sortie);
            m_computersBoard->draw(canvas, !m_sortie.isOver() && m_sortie.hunt().shots() > 0);
        } else {
            drawSoloPanels(canvas, m_context, m_mission, m_sortie);
        }
        const float shake =
            m_lastWasHit && m_shell.settings().display.shake ? 4 * ramp(m_sinceShot, 0.25F, 0) : 0;
        canvas.translate(Vec2{shake, 0}.rotated(m_sinceShot * 70));
        m_board.draw(canvas, !m_sortie.isOver());
        m_confetti.draw(canvas);
    }

private:
    void leave() {
        m_shell.mixer.play(audio::Effect::MenuBack);
        if (m_sortie.isOver() || m_sortie.hunt().shots() == 0) {
            m_shell.scenes.pop();
        } else {
            openQuestion(m_context, m_shell.text("plane.leave.question"), m_shell.text("plane.leave"),
                         [this] { m_shell.scenes.pop(); });
        }
    }

    void moveAim(Vec2 step) {
        const plane::Map& map = m_sortie.hunt().map();
        const auto [row, column] = m_board.aim();
        m_board.aimAt({(row + static_cast<int>(step.y) + map.rows()) % map.rows(),
                       (column + static_cast<int>(step.x) + map.columns()) % map.columns()});
        m_shell.mixer.play(audio::Effect::MenuMove, {.volume = 0.5F});
    }

    void fire() {
        // A key never waits: a computer that has not answered yet does so now.
        letComputerShoot();
        const auto shot = m_sortie.shoot(m_board.aim());
        if (!shot) return;
        m_lastWasHit = shot->hit;
        show(*shot, m_board, m_computersBoard ? -0.4F : 0);
    }

    void letComputerShoot() {
        const auto shot = m_sortie.letComputerShoot();
        if (!shot) return;
        m_lastWasHit = false;
        show(*shot, *m_computersBoard, 0.4F);
    }

    void show(const plane::Shot& shot, SkyBoard& board, float pan) {
        m_sinceShot = 0;
        board.show(shot, base::upperCase(m_shell.text(shot.hit ? "plane.hit" : "plane.miss")));
        m_shell.mixer.play(audio::Effect::Shot, {.pan = pan});
        m_shell.mixer.play(shot.hit ? audio::Effect::ShotHit : audio::Effect::ShotMiss, {.pan = pan});
        if (m_sortie.isOver()) showEnding();
    }

    void showEnding() {
        m_board.reveal();
        if (m_computersBoard) m_computersBoard->reveal();
        if (m_sortie.state() == State::PlayerWon) m_confetti.start();
        const audio::Effect plain =
            m_sortie.state() == State::ComputerWon ? audio::Effect::Loss : audio::Effect::Win;
        m_shell.mixer.play(m_sortie.isNewRecord() ? audio::Effect::Record : plain);
    }

    void playAgain() {
        m_shell.mixer.play(audio::Effect::MenuSelect);
        m_shell.scenes.pop();
        openHunt(m_context, m_mission);
    }

    SceneContext& m_context;
    ui::Shell& m_shell;
    Mission m_mission;
    Sortie m_sortie;
    SkyBoard m_board;
    std::optional<SkyBoard> m_computersBoard;
    ui::Confetti m_confetti{m_shell.atlas()};
    float m_age = 0;
    float m_sinceShot = 0;
    bool m_lastWasHit = false;
    bool m_hinted = false;
};

} // namespace

void openHunt(SceneContext& context, Mission mission) {
    context.shell.scenes.push<HuntScene>(context, std::move(mission));
}

} // namespace pothole::scenes::plane_hunt
