#include "../celebration.hpp"
#include "../garage.hpp"
#include "../menus/game_menu.hpp"
#include "../race/pack_results.hpp"
#include "../tally_strip.hpp"
#include "career/win_tally.hpp"
#include "cups.hpp"
#include "pothole/storage/new_run.hpp"
#include "ui/confetti.hpp"

namespace pothole::scenes {
namespace {

using namespace gfx;

/// The end of a cup: its first three, with their trophies and their cars.
class TrophyScreen final : public GameMenu {
public:
    TrophyScreen(Game& game, storage::Run run)
        : GameMenu(game, Background::Plain), m_run(std::move(run)),
          m_table(career::cupTable(m_run.cup->results)), m_order(m_table.size()) {
        std::ranges::transform(m_table, m_order.begin(), &career::CupStanding::seat);
        m_playersPlace = bestPlayersPlace(m_run.state, m_order).value_or(0);
        if (hasTrophy()) m_confetti.start();
        shell().mixer.play(hasTrophy() ? audio::Effect::Record : audio::Effect::Loss);
    }

    std::string_view name() const override { return "trophy"; }
    bool isAnimating() const override { return true; }

    std::vector<ui::MenuItem> items() override {
        std::vector<ui::MenuItem> all{
            {text("cup.another"), {}, [this] { chooseAnotherCup(); }},
            {text("results.rematch"),
             {},
             [this] { openNewCup(game(), field(), m_run.cup->circuits, m_run.cup->ownCircuits); }},
            {text("results.choose_car"), {}, [this] { chooseAnotherCar(); }},
            {text("results.main_menu"), {}, [this] { goBack(); }}};
        layOutButtons(all, 592);
        return all;
    }

    void update(float seconds) override {
        GameMenu::update(seconds);
        m_confetti.update(seconds);
    }

private:
    bool hasTrophy() const { return isOnPodium(m_run.state, m_order); }

    race::RaceSetup field() const {
        race::RaceSetup setup = setupOf(m_run.state, game().rules);
        setup.seed = storage::freshSeed();
        return setup;
    }

    void chooseAnotherCup() {
        shell().scenes.keepOnly(1);
        openCupSelect(game());
    }

    void chooseAnotherCar() {
        shell().scenes.keepOnly(1);
        openCupCarSelect(game(), m_run.cup->circuits, m_run.cup->ownCircuits);
    }

    void goBack() override {
        game().tally() = {};
        GameMenu::goBack();
    }

    /// The cup's name, and how it ended for a lone player who is not on the podium.
    std::string summary() const {
        std::string cup = cupName(game(), m_run.cup->circuits);
        if (hasTrophy() || m_run.state.playerCount() != 1) return cup;
        return text("cup.your_place", cup, m_playersPlace + 1, m_table.size());
    }

    void drawContent(Canvas& canvas) override {
        const Rect& bounds = canvas.bounds();
        const Rect podium{235, 410, 810, 168};
        drawRays(canvas, {stage.middle().x, 270}, 640, age());
        drawBunting(canvas, {bounds.x - 10, 170}, {330, -10}, age());
        drawBunting(canvas, {stage.width - 330, -10}, {bounds.right() + 10, 170}, age());
        for (std::size_t place = 0; place < std::min(m_table.size(), podiumMetals.size()); ++place)
            drawWinner(canvas, place, podiumStep(podium, place));
        drawCrowd(canvas, {bounds.x, podium.y, bounds.width, podium.height}, age());
        fillRect(canvas, {bounds.x, podium.bottom(), bounds.width, stage.height - podium.bottom()},
                 colors::ink);
        m_confetti.draw(canvas);
        const bool hasWon = m_playersPlace == 0;
        drawHeadline(canvas,
                     hasWon && m_run.state.playerCount() == 1 ? text("cup.yours")
                                                              : podiumHeadline(game(), m_run, m_order),
                     summary(), hasTrophy(), age());
        drawTally(canvas, game(), m_run);
    }

    void drawWinner(Canvas& canvas, std::size_t place, const Rect& step) const {
        const career::CupStanding& standing = m_table[place];
        drawTrophy(canvas, shell().atlas(), career::cupId(m_run.cup->circuits), podiumMetals[place],
                   {step.middle().x, step.y - dropHeight(place, age()) / 2}, place == 0 ? 0.86F : 0.62F);
        drawPodiumStep(canvas, step, place, driverName(game(), m_run, standing.seat),
                       text("cup.points_won", standing.points));
        drawCar(canvas, shell().atlas(), carInSeat(game(), m_run.state, standing.seat),
                {step.right() - 52, step.y + 45}, {.scale = 0.34F, .rotation = pi / 2});
    }

    void drawItem(Canvas& canvas, const ui::MenuItem& item, std::size_t index) override {
        drawButton(canvas, item, index);
    }

    storage::Run m_run;
    std::vector<career::CupStanding> m_table;
    std::vector<std::size_t> m_order; // Its seats.
    std::size_t m_playersPlace = 0;   // The best one's.
    ui::Confetti m_confetti{shell().atlas()};
};

} // namespace

void openTrophy(Game& game, storage::Run run) {
    game.shell.scenes.keepOnly(1);
    game.shell.scenes.push<TrophyScreen>(game, std::move(run));
}

} // namespace pothole::scenes
