#include "cup_table_menu.hpp"
#include "pothole/storage/autosave.hpp"

namespace pothole::scenes {
namespace {

/// Of a cup on this machine alone, which can be saved and left.
class CupTableScreen final : public CupTableMenu {
public:
    CupTableScreen(Game& game, const storage::Run& run, CupArrival arrival)
        : CupTableMenu(game, run, run.state, arrival) {}

    std::string_view name() const override { return "cup-table"; }

    std::vector<ui::MenuItem> items() override {
        std::vector<ui::MenuItem> all;
        if (isComplete()) {
            all = {{text("cup.to_trophy"), {}, [this] { openTrophy(game(), run()); }}};
        } else {
            all = {{text("cup.next_race"), {}, [this] { openRaceUnlessItCostsOne(game(), run()); }},
                   {text("pause.save"), {}, [this] { openSaveSlots(game(), run()); }},
                   {text("results.main_menu"), {}, [this] { goBack(); }}};
        }
        layOutButtons(all, 592);
        return all;
    }

    bool onQuit() override {
        if (keepForContinue() || std::exchange(m_askedToStay, true)) return true;
        askToLeaveUnsaved(game(), [this] { shell().quit(); });
        return false;
    }

    void onShow() override {
        GameMenu::onShow();
        m_askedToStay = false;
    }

private:
    /// It was written at the finish line too, but the disk may have been full then.
    bool keepForContinue() {
        if (isComplete() || arrival() == CupArrival::Loaded) return true;
        return shell().attempt("problem.write", [&](storage::Notices& notices) {
            storage::writeAutosave(shell().dataFolder(), run(), game().rules, notices);
        });
    }

    void goBack() override {
        const auto toMainMenu = [this] { shell().scenes.keepOnly(1); };
        if (isComplete()) {
            openTrophy(game(), run());
        } else if (keepForContinue()) {
            toMainMenu();
        } else {
            askToLeaveUnsaved(game(), toMainMenu);
        }
    }

    bool m_askedToStay = false;
};

} // namespace

void openCupTable(Game& game, const storage::Run& run, CupArrival arrival) {
    game.shell.scenes.keepOnly(1);
    game.shell.scenes.push<CupTableScreen>(game, run, arrival);
}

} // namespace pothole::scenes
