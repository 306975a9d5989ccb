#include "../celebration.hpp"
#include "../cups/cups.hpp"
#include "../race/pack_results.hpp"
#include "../race/results_menu.hpp"
#include "../race/results_table.hpp"
#include "../replays/replays.hpp"
#include "pothole/race/standings.hpp"
#include "room_screens.hpp"

namespace pothole::scenes {
namespace {

class OnlineResults final : public ResultsMenu {
public:
    OnlineResults(Game& game, Visit& visit, OnlineOutcome outcome)
        : ResultsMenu(game), m_visit(visit), m_outcome(std::move(outcome)) {
        if (isWin()) confetti().start();
        shell().mixer.play(isWin() || state().playerCount() == 0 ? audio::Effect::Win : audio::Effect::Loss);
    }

    std::string_view name() const override { return "online-results"; }
    bool isAnimating() const override { return true; }

    std::vector<ui::MenuItem> items() override {
        const auto watch = [this] {
            openReplay(game(), [json = m_outcome.replay] { return ReplayFile(json, "replay"); });
        };
        std::vector<ui::MenuItem> all{
            {text(m_outcome.run.cup ? "cup.to_table" : "online.lobby"), {}, [this] { goBack(); }},
            {text("replay.title"), {}, watch}};
        layOutButtons(all, 592);
        return all;
    }

private:
    const race::RaceState& state() const { return m_outcome.run.state; }
    bool isPack() const { return state().mode == race::Mode::Pack; }

    bool isWin() const {
        if (isPack()) return isOnPodium(state(), standings(state()));
        const auto winner = winnerOf(state());
        return winner && state().playerIn(*winner);
    }

    std::string headline(const NamedRun& named) const {
        if (isPack()) return podiumHeadline(game(), named, standings(state()));
        if (state().cars.size() == 1)
            return text(state().isEndless() ? "results.run_over" : "results.finished");
        const auto winner = winnerOf(state());
        return winner ? text("results.winner", named.driverIn(game(), *winner)) : text("results.draw");
    }

    void drawContent(gfx::Canvas& canvas) override {
        const NamedRun named(m_outcome.run, m_outcome.names);
        if (isPack()) drawPackPodium(canvas, game(), named, age());
        confetti().draw(canvas);
        const auto& cup = m_outcome.run.cup;
        const std::string road = cup ? text("cup.race_of", cupName(game(), cup->circuits),
                                            cup->results.size(), cup->circuits.size()) +
                                           " · " + roadName(game(), state())
                                     : roadAndSeed(game(), state());
        drawHeadline(canvas, headline(named), road, isWin(), age());
        if (isPack()) {
            drawPackTable(canvas, game(), named, std::nullopt);
        } else {
            drawResultsTable(canvas, game(), named, 1);
        }
    }

    void goBack() override {
        if (m_outcome.run.cup) {
            openOnlineCupTable(game(), m_visit, m_outcome);
        } else {
            shell().scenes.popTo(lobbyName);
        }
    }

    Visit& m_visit;
    OnlineOutcome m_outcome;
};

} // namespace

void openOnlineResults(Game& game, Visit& visit, OnlineOutcome outcome) {
    game.shell.scenes.push<OnlineResults>(game, visit, std::move(outcome));
}

} // namespace pothole::scenes
