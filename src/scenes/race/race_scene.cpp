#include "../screens.hpp"
#include "../wording.hpp"
#include "autosaver.hpp"
#include "pothole/race/step.hpp"
#include "pothole/ui/telex.hpp"
#include "pothole/ui/tick_clock.hpp"
#include "race_records.hpp"
#include "view/hud.hpp"
#include "view/race_sound.hpp"
#include "view/race_view.hpp"
#include "view/start_panels.hpp"

namespace pothole::scenes {
namespace {

using namespace gfx;
using namespace view;

constexpr float countdownBeats = 3;
constexpr float startBeatSeconds = 0.8F;
constexpr float resumeBeatSeconds = 0.35F;
constexpr float runOutSeconds = 1.5F;
constexpr int keyCardTicks = 6 * race::ticksPerSecond;
constexpr float dividerWidth = 24;

/// Countdown, race and run-out. Input becomes commands, commands become ticks, and the ticks' events go to
/// the view, the HUD and the loudspeakers.
class RaceScene final : public ui::Scene {
public:
    RaceScene(Game& game, storage::Run run)
        : m_game(game), m_shell(game.shell), m_run(std::move(run)), m_view(game.art, game.rules, m_run.state),
          m_players(Players::inFirstSeats(playerCount(m_run.state.mode))), m_gauges(players()),
          m_throttles(players()), m_isFirstRace(!std::exchange(game.shell.settings().hasRaced, true)) {
        if (m_run.id.empty()) m_run.id = storage::newRunId();
        // A save may come from a release with more stages.
        if (m_run.tourStage > std::ssize(game.tour)) m_run.tourStage.reset();
        if (m_run.tourStage) {
            m_shell.attempt("problem.read", [&](storage::Notices& notices) {
                m_ghost = loadGhost(m_shell.dataFolder(), *m_run.tourStage, notices);
            });
        }
        if (m_run.state.isEndless()) lookUpScoreToBeat();
        if (m_run.state.isOver()) m_records.emplace(game, m_run);
        for (std::size_t player = 0; player < players(); ++player)
            m_gauges[player].needle = poseOf(player).speed;
    }

    std::string_view name() const override { return "race"; }

    bool onRawInput(const platform::InputEvent& event) override {
        const auto* typed = std::get_if<platform::TextEvent>(&event);
        if (typed != nullptr && ui::isVietnameseLetter(typed->letter) &&
            !std::exchange(m_warnedOfInputMethod, true)) {
            m_shell.toasts.tell(m_shell.text("race.input_method"));
        }
        return false;
    }

    void onAction(const ui::ActionEvent& event) override {
        // A pad's Back button is its brake.
        const bool back = event.action == ui::Action::Back && event.device != ui::Device::Pad;
        if (back || event.action == ui::Action::Pause) onInterruption();
    }

    bool onPointer(const ui::PointerEvent& event) override {
        if (event.isClick()) onInterruption();
        return false;
    }

    void onInterruption() override {
        if (m_run.state.isOver()) return;
        m_autosaver.catchUp();
        openPause(m_game, m_run, m_autosaver);
    }

    void onShow() override {
        m_askedToStay = false;
        m_beatSeconds = m_age > 0 && m_run.state.tick > 0 ? resumeBeatSeconds : startBeatSeconds;
        m_beatsLeft = m_run.state.isOver() ? -1 : countdownBeats;
        if (m_beatsLeft > 0) m_shell.mixer.play(audio::Effect::Countdown);
    }

    bool onQuit() override {
        if (m_run.state.isOver() || m_autosaver.saveBeforeLeaving() || std::exchange(m_askedToStay, true))
            return true;
        askToLeaveUnsaved(m_game, [this] { m_shell.quit(); });
        return false;
    }

    void update(float seconds) override {
        m_age += seconds;
        const float racingSeconds = countDown(seconds);
        if (m_run.state.isOver()) {
            runOut(seconds);
        } else {
            for (int ticks = m_clock.advance(racingSeconds); ticks > 0 && !m_run.state.isOver(); --ticks)
                tick();
        }
        // A car that is waiting to resume hangs still, dust and all.
        m_view.update(m_run.state.tick == 0 ? seconds : racingSeconds, m_clock.fraction());
        for (std::size_t player = 0; player < players(); ++player) {
            m_gauges[player].update(seconds, poseOf(player).speed);
            m_throttles[player].pressed = m_keys[m_players.seatOf(player)].accelerate;
        }
        holdRaceSounds(m_shell.mixer, m_view.presenter(), m_players, m_throttles);
    }

    void draw(Canvas& canvas) override {
        const bool covered = &m_shell.scenes.top() != this;
        std::vector<std::string> names(m_run.state.cars.size());
        for (std::size_t seat = 0; seat < names.size(); ++seat) names[seat] = driverName(m_game, m_run, seat);
        for (std::size_t player = 0; player < players(); ++player) {
            const Framing framing = framingOf(canvas.bounds(), player);
            const Camera camera = m_view.draw(canvas, framing, viewOptionsOf(m_shell));
            if (covered) continue;
            const HudContext hud{canvas, m_shell,          m_game.rules,   m_run.state, m_players,    names,
                                 player, m_gauges[player], poseOf(player), camera,      m_scoreToBeat};
            if (players() == 1) {
                drawSoloHud(hud, framing.ghost);
            } else {
                drawSplitHud(hud);
                if (player == 1) drawDivider(hud);
            }
        }
        if (covered && players() == 2)
            fillRect(canvas, Rect::around(stage.middle(), dividerWidth + 2, stage.height), colors::ink);
        if (!covered) drawStartPanels(canvas);
        if (m_age < 0.18F && !covered)
            fillRect(canvas, canvas.bounds(), colors::ink.faded(ramp(m_age, 0.18F, 0)));
    }

    /// Each player's road, from the car forward. Where there is no other room, the far end goes first.
    std::vector<Rect> keptClear() override {
        if (players() == 1) return {{330, 0, 620, 650}};
        return {{110, 0, 410, 620}, {760, 0, 410, 620}, {110, 80, 410, 540}, {760, 80, 410, 540}};
    }

private:
    std::size_t players() const { return m_players.count(); }
    const CarPose& poseOf(std::size_t player) const {
        return m_view.presenter().pose(m_players.seatOf(player));
    }

    void lookUpScoreToBeat() {
        m_owner.post(
            m_shell.reading,
            [folder = m_shell.dataFolder(), tables = storage::tablesOf(m_run.state, m_game.rules),
             level = m_run.state.level] { return storage::bestScore(folder, tables, level); },
            [this](std::optional<int> best) { m_scoreToBeat = best; });
    }

    /// Returns how much of the frame came after the green light.
    float countDown(float seconds) {
        const float before = m_beatsLeft;
        m_beatsLeft = std::max(-1.F, before - seconds / m_beatSeconds);
        if (before > 0) {
            m_keys = m_shell.controls.takeCommands(players());
            m_shell.controls.forgetTaps();
            if (std::ceil(m_beatsLeft) < std::ceil(before))
                m_shell.mixer.play(m_beatsLeft > 0 ? audio::Effect::Countdown : audio::Effect::Go);
        }
        for (std::size_t player = 0; player < players(); ++player) {
            float& revs = m_throttles[player].revs;
            revs = mix(revs, m_beatsLeft > 0 && m_keys[player].accelerate ? 0.16F : 0,
                       easeShare(seconds, 0.12F));
        }
        return std::clamp(seconds - before * m_beatSeconds, 0.F, seconds);
    }

    void tick() {
        race::RaceState& state = m_run.state;
        m_keys = askDrivers(state, m_game.rules, m_shell.controls.takeCommands(players()));
        m_events.clear();
        step(state, m_game.rules, m_keys, m_events);
        if (m_run.recording) m_run.recording->record(state.tick, state.cars.front());

        m_view.afterTick(m_keys, m_events);
        playEvents(m_shell.mixer, state, m_players, m_events);
        for (const race::Event& event : m_events) {
            if (const auto player = m_players.playerIn(event.seat))
                m_gauges[*player].onEvent(m_shell.text, state, event);
        }
        m_autosaver.afterTick();
        if (!state.isOver()) return;
        m_records.emplace(m_game, m_run);
        if (m_game.onRaceEnd) m_game.onRaceEnd(state);
    }

    void runOut(float seconds) {
        const float before = std::exchange(m_secondsOver, m_secondsOver + seconds);
        if (before >= runOutSeconds || m_secondsOver < runOutSeconds) return;
        m_shell.writing.wait();
        openResults(m_game, m_run, *m_records);
    }

    Framing framingOf(const Rect& bounds, std::size_t player) const {
        Framing framing{
            .viewport = bounds, .seat = m_players.seatOf(player), .ghost = m_ghost ? &*m_ghost : nullptr};
        if (m_run.state.tick == 0 && m_beatsLeft > 0)
            framing.startLights = std::min(5, static_cast<int>((countdownBeats - m_beatsLeft) * 2) + 1);
        if (players() == 2) {
            framing.viewport.width = (bounds.width - dividerWidth) / 2;
            if (player == 1) framing.viewport.x = bounds.right() - framing.viewport.width;
            framing.roadX = framing.viewport.middle().x;
            framing.carY = 566;
        }
        return framing;
    }

    static void drawDivider(const HudContext& hud) {
        fillRect(hud.canvas, Rect::around(stage.middle(), dividerWidth + 2, stage.height), colors::ink);
        drawLapStrip(hud, {stage.middle().x, 696}, 644);
    }

    void drawStartPanels(Canvas& canvas) const {
        const race::RaceState& state = m_run.state;
        drawCountdown(canvas, m_shell, m_beatsLeft, players() == 2);
        if (players() == 2) {
            if (state.tick > 0) return;
            drawKeyCard(canvas, m_shell, 0, 2, {canvas.bounds().x + 6, 360});
            drawKeyCard(canvas, m_shell, 1, 2, {canvas.bounds().right() - 6 - narrowKeyCardWidth, 360});
            return;
        }
        if (m_isFirstRace && state.tick < keyCardTicks &&
            std::holds_alternative<race::Person>(state.drivers[0])) {
            const Canvas::Scope scope(canvas);
            canvas.fade(ramp(real(state.tick), keyCardTicks, keyCardTicks - 40));
            drawKeyCard(canvas, m_shell, 0, 1, {24, 300});
        }
        if (m_age < 4) {
            const Canvas::Scope scope(canvas);
            canvas.fade(ramp(m_age, 4, 3.6F));
            drawRoadTitle(canvas, roadName(m_game, state),
                          state.trackName ? m_shell.text("level.own_track")
                                          : m_shell.text("level.and_seed", state.level, state.seed));
        }
    }

    Game& m_game;
    ui::Shell& m_shell;
    storage::Run m_run;
    RaceView m_view;
    Players m_players;
    std::vector<Gauges> m_gauges;
    std::vector<Throttle> m_throttles;
    std::optional<storage::Ghost> m_ghost;
    std::optional<int> m_scoreToBeat;
    ui::WorkOwner m_owner;
    Autosaver m_autosaver{m_game, m_run};
    std::optional<RaceRecords> m_records;
    ui::TickClock m_clock;
    race::Commands m_keys;
    race::Events m_events;
    bool m_isFirstRace;
    bool m_warnedOfInputMethod = false;
    bool m_askedToStay = false;
    float m_age = 0;
    float m_beatsLeft = countdownBeats;
    float m_beatSeconds = startBeatSeconds;
    float m_secondsOver = 0;
};

} // namespace

void openRace(Game& game, storage::Run run) {
    game.shell.scenes.keepOnly(1);
    game.shell.scenes.push<RaceScene>(game, std::move(run));
}

void openNewRace(Game& game, const race::RaceSetup& setup, std::optional<int> tourStage) {
    storage::Run run{
        .state = startRace(game.rules, setup), .id = storage::newRunId(), .tourStage = tourStage};
    for (std::size_t seat = 0; seat < run.state.drivers.size(); ++seat) {
        run.peopleOnly[seat] = std::holds_alternative<race::Person>(run.state.drivers[seat]);
    }
    if (tourStage) run.recording.emplace().record(0, run.state.cars.front());
    openRaceUnlessItCostsOne(game, std::move(run));
}

} // namespace pothole::scenes
