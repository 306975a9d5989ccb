#include "../cups/cups.hpp"
#include "../menus/game_menu.hpp"
#include "autosaver.hpp"
#include "pothole/storage/autosave.hpp"
#include "restart.hpp"

namespace pothole::scenes {
namespace {

class PauseMenu final : public GameMenu {
public:
    PauseMenu(Game& game, const storage::Run& run, Autosaver& autosaver)
        : GameMenu(game, Background::SceneBelow), m_run(run), m_autosaver(autosaver) {}

    std::string_view name() const override { return "pause"; }

    std::vector<ui::MenuItem> items() override {
        const ui::Spacing rows{{ui::margin - 8, 190, 400, 52}, {0, 58}};
        return {
            {text("pause.resume"), rows[0], [this] { goBack(); }},
            {text("pause.restart"), rows[1], [this] { askToRestart(); }},
            {text("pause.save"), rows[2], [this] { openSaveSlots(game(), m_run); }},
            {text("menu.settings"), rows[3], [this] { openSettings(game()); }},
            {text("pause.quit"), rows[4], [this] { leave(); }},
        };
    }

    void onAction(const ui::ActionEvent& event) override {
        if (event.action == ui::Action::Pause) {
            goBack();
        } else {
            GameMenu::onAction(event);
        }
    }

private:
    void drawContent(gfx::Canvas& canvas) override {
        using namespace gfx;
        ui::drawTitle(canvas, text("pause.title"));
        drawText(canvas, roadAndSeed(game(), m_run.state), {ui::margin, 122},
                 {.size = 24, .color = colors::gold});
        if (m_run.cup)
            drawText(canvas, cupRaceName(game(), *m_run.cup), {ui::margin, 156}, {22, colors::mist});
        if (!m_autosaver.hasBegun()) return;
        drawText(canvas, text("pause.note"), {ui::margin + 12, 510},
                 {.size = 20, .color = colors::mist, .maxWidth = 600});
    }

    void askToRestart() {
        if (storage::isLongRace(m_run)) {
            openQuestion(game(), text("pause.ask_restart", timeText(shell().text, m_run.state.tick)),
                         text("pause.restart"), [this] { restart(); });
        } else {
            restart();
        }
    }

    void restart() {
        if (m_run.cup) {
            storage::Run start = career::restartCupRace(game().rules, m_run);
            if (m_run.state.tick > 0) m_autosaver.rewindTo(start);
            openRace(game(), std::move(start));
        } else {
            m_autosaver.discard();
            openNewRace(game(), setupToRepeat(game(), m_run), m_run.tourStage);
        }
    }

    void leave() {
        const auto toMainMenu = [this] { shell().scenes.keepOnly(1); };
        if (m_autosaver.saveBeforeLeaving()) {
            toMainMenu();
        } else {
            askToLeaveUnsaved(game(), toMainMenu);
        }
    }

    const storage::Run& m_run;
    Autosaver& m_autosaver;
};

} // namespace

void askToLeaveUnsaved(Game& game, std::function<void()> leave) {
    openQuestion(game, game.shell.text("pause.not_saved"), game.shell.text("pause.leave"), std::move(leave));
}

void openPause(Game& game, const storage::Run& run, Autosaver& autosaver) {
    game.shell.scenes.push<PauseMenu>(game, run, autosaver);
}

} // namespace pothole::scenes
