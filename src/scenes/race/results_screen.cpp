#include "../medal_row.hpp"
#include "../menus/game_menu.hpp"
#include "pothole/base/text.hpp"
#include "pothole/storage/new_run.hpp"
#include "race_records.hpp"
#include "restart.hpp"
#include "results_table.hpp"
#include "trial_results.hpp"
#include "ui/confetti.hpp"

namespace pothole::scenes {
namespace {

using namespace gfx;
using race::Outcome;

/// Players are still pressing their driving keys.
constexpr float deafSeconds = 1;
/// A key that is still being tapped does not count until all have rested this long.
constexpr float restSeconds = 0.75F;
constexpr float countingSeconds = 0.9F;

class ResultsScreen final : public GameMenu {
public:
    ResultsScreen(Game& game, const storage::Run& run, RaceRecords& records)
        : GameMenu(game, Background::SceneBelow), m_run(run), m_records(records) {
        const bool record = m_records.isStageBest() || m_records.isTrialBest() ||
                            (run.state.isEndless() && m_records.isInTopTen());
        const audio::Effect plain = isWin() || isTrial() || run.state.outcome == Outcome::Draw
                                        ? audio::Effect::Win
                                        : audio::Effect::Loss;
        shell().mixer.play(record ? audio::Effect::Record : plain);
        if (isWin()) m_confetti.start();
        // After "Enter your name" comes the next stage, or else the retry.
        if (m_records.unnamedSeat() && (hasNextStage() || !m_records.isInTopTen())) setFocus(1);
    }

    std::string_view name() const override { return "results"; }
    bool isAnimating() const override { return age() < m_deafUntil + 1 || !m_confetti.isEmpty(); }

    std::vector<ui::MenuItem> items() override {
        std::vector<ui::MenuItem> all;
        const auto add = [&](std::string_view key, std::function<void()> select) {
            all.push_back({text(key), {}, std::move(select)});
        };
        if (m_records.unnamedSeat()) add("results.enter_name", [this] { askForName(); });
        if (hasNextStage()) add("results.next_stage", [this] { leaveForTour(); });
        add(m_run.state.cars.size() == 1 ? "results.again" : "results.rematch",
            [this] { raceAgain(m_run.state.seed); });
        if (m_run.state.circuit && roadKindOf(m_run.state.circuit) != storage::RoadKind::Random) {
            add("results.next_circuit", [this] { raceNextCircuit(); });
        } else if (!m_run.tourStage && !m_run.state.trackName) {
            add("results.new_road", [this] { raceAgain(storage::freshSeed()); });
        }
        add("results.main_menu", [this] { goBack(); });
        layOutButtons(all, 592);
        return all;
    }

    bool onRawInput(const platform::InputEvent& event) override {
        if (!isTrial() || !isRestartKey(shell(), event)) return false;
        raceAgain(m_run.state.seed);
        return true;
    }

    void onAction(const ui::ActionEvent& event) override {
        if (age() >= (event.device == ui::Device::Mouse ? deafSeconds : m_deafUntil)) {
            GameMenu::onAction(event);
        } else {
            m_deafUntil = std::max(m_deafUntil, age() + restSeconds);
        }
    }

    bool onPointer(const ui::PointerEvent& event) override {
        return age() < deafSeconds || GameMenu::onPointer(event);
    }

    void update(float seconds) override {
        const float before = age();
        GameMenu::update(seconds);
        if (!isTrial() && age() < countingSeconds && std::floor(before * 14) < std::floor(age() * 14)) {
            shell().mixer.play(audio::Effect::ScoreTick, {.pitch = 1 + age() / 2});
        }
        m_confetti.update(seconds);
    }

private:
    bool hasNextStage() const { return m_records.isStageWon() && *m_run.tourStage < std::ssize(game().tour); }

    bool isTrial() const { return m_run.state.mode == race::Mode::Trial; }
    std::optional<race::Medal> trialMedal() const {
        const auto& seconds = m_records.medalSeconds();
        return seconds ? race::medalWithin(*seconds, m_run.state.tick) : std::nullopt;
    }

    bool isWin() const {
        if (isTrial()) return trialMedal() || m_records.isTrialBest();
        const Outcome outcome = m_run.state.outcome;
        return outcome == Outcome::FirstWins ||
               (outcome == Outcome::SecondWins && m_run.state.mode == race::Mode::Versus);
    }

    std::string headline() const {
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
        m_confetti.draw(canvas);
        drawText(canvas, base::upperCase(headline()), {stage.middle().x, 66},
                 {.size = 72,
                  .color = isWin() ? colors::gold : colors::paper,
                  .align = Align::Middle,
                  .maxWidth = 800,
                  .shadow = true,
                  .pulse = 1 + 0.25F * ramp(age(), 0.18F, 0)});
        drawText(canvas, roadAndSeed(game(), m_run.state), {stage.middle().x, 128},
                 {22, colors::mist, Align::Middle, 760});
        if (isTrial()) {
            drawTrialResults(canvas, game(), m_records);
        } else {
            drawResultsTable(canvas, game(), m_run, smoothRamp(age(), 0, countingSeconds));
        }
        if (m_records.isStageWon()) drawMedal(canvas);
    }

    void drawMedal(Canvas& canvas) {
        const auto medal =
            game().tour[static_cast<std::size_t>(*m_run.tourStage - 1)].medalFor(m_run.state.tick);
        const Vec2 at{1100, 62};
        canvas.sprite(medal ? medalSprite(shell(), *medal) : shell().atlas()["check"], at, {.scale = 2});
        std::string note = medal ? nameIn(shell().text, "medal", *medal) : text("tour.won");
        if (m_records.isStageBest()) note += " · " + text("results.new_best");
        drawText(canvas, note, at + Vec2{0, 54}, {20, colors::gold, Align::Middle, 240});
    }

    void drawItem(Canvas& canvas, const ui::MenuItem& item, std::size_t index) override {
        const Canvas::Scope scope(canvas);
        canvas.fade(age() < m_deafUntil ? 0.4F : 1);
        drawButton(canvas, item, index);
    }

    void drawFocus(Canvas& canvas, const Rect& area) override {
        fillSlanted(canvas, area, age() < m_deafUntil ? colors::slate : colors::gold);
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

    void raceAgain(race::Seed seed) {
        race::RaceSetup setup = setupToRepeat(game(), m_run);
        setup.seed = seed;
        openNewRace(game(), setup, m_run.tourStage);
    }

    void raceNextCircuit() {
        race::RaceSetup setup = setupToRepeat(game(), m_run);
        setup.seed = storage::freshSeed();
        setup.circuit->number = setup.circuit->number % game().rules.circuitCount() + 1;
        openNewRace(game(), setup, std::nullopt);
    }

    void leaveForTour() {
        goBack();
        openTourMap(game());
    }

    void goBack() override { shell().scenes.keepOnly(1); }

    const storage::Run& m_run;
    RaceRecords& m_records;
    float m_deafUntil = deafSeconds;
    ui::Confetti m_confetti{shell().atlas()};
};

} // namespace

void openResults(Game& game, const storage::Run& run, RaceRecords& records) {
    game.shell.scenes.push<ResultsScreen>(game, run, records);
}

} // namespace pothole::scenes
