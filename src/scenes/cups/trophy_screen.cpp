#include "../tally_strip.hpp"
#include "career/win_tally.hpp"
#include "pothole/storage/new_run.hpp"
#include "trophy_menu.hpp"

namespace pothole::scenes {
namespace {

/// Of a cup on this machine alone, with the ways to the next.
class TrophyScreen final : public TrophyMenu {
public:
    using TrophyMenu::TrophyMenu;

    std::string_view name() const override { return "trophy"; }

    std::vector<ui::MenuItem> items() override {
        std::vector<ui::MenuItem> all{
            {text("cup.another"), {}, [this] { chooseAnotherCup(); }},
            {text("results.rematch"),
             {},
             [this] { openNewCup(game(), field(), run().cup->circuits, run().cup->ownCircuits); }},
            {text("results.choose_car"), {}, [this] { chooseAnotherCar(); }},
            {text("results.main_menu"), {}, [this] { goBack(); }}};
        layOutButtons(all, 592);
        return all;
    }

private:
    race::RaceSetup field() const {
        race::RaceSetup setup = setupOf(run().state, game().rules);
        setup.seed = storage::freshSeed();
        return setup;
    }

    void chooseAnotherCup() {
        shell().scenes.keepOnly(1);
        openCupSelect(game());
    }

    void chooseAnotherCar() {
        shell().scenes.keepOnly(1);
        openCupCarSelect(game(), run().cup->circuits, run().cup->ownCircuits);
    }

    void goBack() override {
        game().tally() = {};
        GameMenu::goBack();
    }

    void drawContent(gfx::Canvas& canvas) override {
        TrophyMenu::drawContent(canvas);
        drawTally(canvas, game(), run());
    }
};

} // namespace

void openTrophy(Game& game, storage::Run run) {
    game.shell.scenes.keepOnly(1);
    game.shell.scenes.push<TrophyScreen>(game, std::move(run));
}

} // namespace pothole::scenes
