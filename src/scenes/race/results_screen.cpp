#include "../celebration.hpp"
#include "../cups/cups.hpp"
#include "../medal_row.hpp"
#include "../replays/replays.hpp"
#include "../tally_strip.hpp"
#include "../tour/prizes.hpp"
#include "career/rival_class.hpp"
#include "career/win_tally.hpp"
#include "pack_results.hpp"
#include "pothole/race/standings.hpp"
#include "race_records.hpp"
#include "restart.hpp"
#include "results_menu.hpp"
#include "results_table.hpp"
#include "trial_results.hpp"
#include "ways_on.hpp"

namespace pothole::scenes {
namespace {

using namespace gfx;
using race::Outcome;

constexpr float countingSeconds = 0.9F;

class ResultsScreen final : public ResultsMenu {
public:
    ResultsScreen(Game& game, const storage::Run& run, RaceRecords& records)
        : ResultsMenu(game), m_run(run), m_records(records) {
        const bool record = m_records.isStageBest() || m_records.isTrialBest() ||
                            (run.state.isEndless() && m_records.isInTopTen());
        const audio::Effect plain = isWin() || isTrial() || run.state.outcome == Outcome::Draw
                                        ? audio::Effect::Win
                                        : audio::Effect::Loss;
        shell().mixer.play(record ? audio::Effect::Record : plain);
        if (isWin()) confetti().start();
        // After "Enter your name" comes the way on through the Tour or the cup's table, or else the retry.
        if (m_records.unnamedSeat() && (run.tourStage || run.cup || !m_records.isInTopTen())) setFocus(1);
    }

    std::string_view name() const override { return "results"; }
    bool isAnimating() const override { return isPack() || ResultsMenu::isAnimating(); }

    std::vector<ui::MenuItem> items() override {
        std::vector<ui::MenuItem> all;
        const auto add = [&](std::string_view key, std::function<void()> select) {
            all.push_back({text(key), {}, std::move(select)});
        };
        if (m_records.unnamedSeat()) add("results.enter_name", [this] { askForName(); });
        if (m_run.tourStage) add("hint.go_on", [this] { openDebrief(game(), *m_records.tourNews()); });
        if (m_run.cup) {
            add("cup.to_table", [this] { goBack(); });
        } else if (!hasOneWayOn()) {
            std::ranges::move(waysOn(game(), m_run), std::back_inserter(all));
            add("results.main_menu", [this] { goBack(); });
        }
        // The way out stays last.
        all.insert(all.end() - (hasOneWayOn() ? 0 : 1),
                   {text("replay.title"), {}, [this] { openReplayOf(game(), m_run); }});
        layOutButtons(all, 592);
        return all;
    }

    std::vector<ui::Hint> hints() override {
        std::vector<ui::Hint> all = GameMenu::hints();
        if (!m_suggestedClass) return all;
        all.erase(all.begin());
        all.push_back({ui::Action::Special,
                       text("results.take_class", nameIn(shell().text, "bot", *m_suggestedClass))});
        return all;
    }

    bool onRawInput(const platform::InputEvent& event) override {
        if (!isTrial() || !isRestartKey(shell(), event)) return false;
        if (const auto& news = m_records.tourNews(); news && !news->rewards().empty())
            shell().toasts.tell(rewardNews(game(), news->rewards()));
        openRematch(game(), m_run);
        return true;
    }

    void update(float seconds) override {
        const float before = age();
        ResultsMenu::update(seconds);
        if (!isTrial() && !isPack() && age() < countingSeconds &&
            std::floor(before * 14) < std::floor(age() * 14)) {
            shell().mixer.play(audio::Effect::ScoreTick, {.pitch = 1 + age() / 2});
        }
    }

private:
    void onHeard(const ui::ActionEvent& event) override {
        if (event.action == ui::Action::Special && m_suggestedClass) {
            openRematchInClass(game(), m_run, *m_suggestedClass);
        } else {
            ResultsMenu::onHeard(event);
        }
    }

    /// A cup goes on to its table, and the Tour to what must not be missed.
    bool hasOneWayOn() const { return m_run.cup || (m_records.tourNews() && m_records.tourNews()->isBig()); }

    bool isPack() const { return m_run.state.mode == race::Mode::Pack; }
    bool isTrial() const { return m_run.state.mode == race::Mode::Trial; }
    std::optional<race::Medal> trialMedal() const {
        const auto& seconds = m_records.medalSeconds();
        return seconds ? race::medalWithin(*seconds, m_run.state.tick) : std::nullopt;
    }

    bool isWin() const {
        if (isPack()) return isOnPodium(m_run.state, race::standings(m_run.state));
        if (isTrial()) return trialMedal() || m_records.isTrialBest();
        const Outcome outcome = m_run.state.outcome;
        return outcome == Outcome::FirstWins ||
               (outcome == Outcome::SecondWins && m_run.state.mode == race::Mode::Versus);
    }

    std::string headline() const {
        if (isPack()) return podiumHeadline(game(), m_run, race::standings(m_run.state));
        const Outcome outcome = m_run.state.outcome;
        if (const auto medal = trialMedal())
            return text("trial.medal", nameIn(shell().text, "medal", *medal));
        if (isTrial()) return text("results.finished");
        if (outcome == Outcome::Wrecked) return text("results.run_over");
        if (outcome == Outcome::Draw) return text("results.draw");
        if (m_run.state.mode == race::Mode::Versus)
            return text("results.player_wins", outcome == Outcome::FirstWins ? 1 : 2);
        return text(isWin() ? "results.you_win" : "results.you_lose");
    }

    void drawContent(Canvas& canvas) override {
        if (isPack()) drawPackPodium(canvas, game(), m_run, age());
        confetti().draw(canvas);
        const std::string road = m_run.cup
                                     ? cupRaceName(game(), *m_run.cup) + " · " + roadName(game(), m_run.state)
                                     : roadAndSeed(game(), m_run.state);
        drawHeadline(canvas, headline(), road, isWin(), age());
        if (isTrial()) {
            drawTrialResults(canvas, game(), m_records);
        } else if (isPack()) {
            drawPackTable(canvas, game(), m_run, m_suggestedClass);
        } else {
            drawResultsTable(canvas, game(), m_run, smoothRamp(age(), 0, countingSeconds));
        }
        if (!m_run.cup) drawTally(canvas, game(), m_run);
        if (m_records.tourNews() && m_records.tourNews()->result.passes) drawMedal(canvas);
    }

    void drawMedal(Canvas& canvas) {
        const auto medal = m_records.tourNews()->result.medal;
        const Vec2 at{1100, 62};
        canvas.sprite(medal ? medalSprite(shell(), *medal) : shell().atlas()["check"], at, {.scale = 2});
        std::string note = medal ? nameIn(shell().text, "medal", *medal) : text("tour.won");
        if (m_records.isStageBest()) note += " · " + text("results.new_best");
        drawText(canvas, note, at + Vec2{0, 54}, {20, colors::gold, Align::Middle, 240});
    }

    void askForName() {
        const auto seat = m_records.unnamedSeat();
        if (!seat) {
            setFocus(0);
            openNewHighScores(game(), m_records.table(), m_records.rows());
            return;
        }
        const auto enter = [this, seat = *seat](const std::string& typed) {
            shell().settings().player(seat).name = typed;
            if (m_records.rename(seat, typed)) askForName();
        };
        const std::string score = scoreText(m_run.state.cars[*seat].score.total());
        openTextEntry(game(), {.title = text("name.title"),
                               .subtitle = driverName(game(), m_run, *seat) + " · " + score,
                               .initial = m_records.nameOf(*seat),
                               .onDone = enter});
    }

    void goBack() override {
        if (const auto& cup = m_records.cupAfter()) {
            openCupTable(game(), *cup, CupArrival::Raced);
            return;
        }
        if (hasOneWayOn()) {
            openDebrief(game(), *m_records.tourNews());
            return;
        }
        game().tally() = {};
        shell().scenes.keepOnly(1);
    }

    const storage::Run& m_run;
    RaceRecords& m_records;
    /// A cup keeps its field to the end, and the Tour has its own.
    std::optional<race::BotRank> m_suggestedClass =
        m_run.cup || m_run.tourStage ? std::nullopt : career::suggestedClass(m_run.state);
};

} // namespace

void openResults(Game& game, const storage::Run& run, RaceRecords& records) {
    game.shell.scenes.push<ResultsScreen>(game, run, records);
}

} // namespace pothole::scenes
