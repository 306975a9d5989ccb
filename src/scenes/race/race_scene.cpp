#include "../screens.hpp"
#include "pothole/race/step.hpp"
#include "pothole/ui/telex.hpp"
#include "pothole/ui/tick_clock.hpp"
#include "race_records.hpp"
#include "race_sound.hpp"
#include "start_panels.hpp"

namespace pothole::scenes {
namespace {

using namespace gfx;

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
          m_isFirstRace(!std::exchange(game.shell.settings().hasRaced, true)) {
        if (m_run.id.empty()) m_run.id = storage::newRunId();
        // A save may come from a release with more stages.
        if (m_run.tourStage > std::ssize(game.tour)) m_run.tourStage.reset();
        if (m_run.tourStage) {
            m_shell.attempt("problem.read", [&](storage::Notices& notices) {
                m_ghost = loadGhost(m_shell.dataFolder(), *m_run.tourStage, notices);
            });
        }
        if (m_run.state.isOver()) m_records.emplace(game, m_run);
        for (std::size_t seat = 0; seat < players(); ++seat) m_gauges[seat].needle = m_view.pose(seat).speed;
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
        if (!m_run.state.isOver()) openPause(m_game, m_run);
    }

    void onShow() override {
        m_askedToStay = false;
        m_beatSeconds = m_age > 0 && m_run.state.tick > 0 ? resumeBeatSeconds : startBeatSeconds;
        m_beatsLeft = m_run.state.isOver() ? -1 : countdownBeats;
        if (m_beatsLeft > 0) m_shell.mixer.play(audio::Effect::Countdown);
    }

    bool onQuit() override {
        if (m_run.state.isOver() || autosave(m_game, m_run) || std::exchange(m_askedToStay, true))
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
        for (std::size_t seat = 0; seat < players(); ++seat)
            m_gauges[seat].update(seconds, m_view.pose(seat).speed);
        holdRaceSounds(m_shell.mixer, m_run.state, m_game.rules.tuning, m_view, m_keys, m_revs);
    }

    void draw(Canvas& canvas) override {
        const bool covered = &m_shell.scenes.top() != this;
        for (std::size_t seat = 0; seat < players(); ++seat) {
            const Framing framing = framingOf(canvas.bounds(), seat);
            const ViewMap map = m_view.draw(canvas, framing, lookOf(m_shell));
            if (covered) continue;
            const HudSeat hud{canvas, m_game,          m_run, seat, m_gauges[seat], m_view.pose(seat),
                              map,    framing.viewport};
            if (players() == 1) {
                drawSoloHud(hud, framing.ghost);
            } else {
                drawSplitHud(hud);
                if (seat == 1) drawDivider(hud);
            }
        }
        if (covered && players() == 2)
            fillRect(canvas, Rect::around(stage.middle(), dividerWidth + 2, stage.height), colors::ink);
        if (!covered) drawStartPanels(canvas);
        if (m_age < 0.18F && !covered)
            fillRect(canvas, canvas.bounds(), colors::ink.faded(ramp(m_age, 0.18F, 0)));
    }

private:
    std::size_t players() const { return playerCount(m_run.state.mode); }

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
        for (std::size_t seat = 0; seat < m_revs.size(); ++seat) {
            m_revs[seat] = mix(m_revs[seat], m_beatsLeft > 0 && m_keys[seat].accelerate ? 0.16F : 0,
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
        playEvents(m_shell.mixer, state, m_events);
        for (const race::Event& event : m_events) m_gauges[event.seat].onEvent(m_game, state, event);
        if (!state.isOver()) return;
        m_records.emplace(m_game, m_run);
        if (m_game.onRaceEnd) m_game.onRaceEnd(state);
    }

    void runOut(float seconds) {
        const float before = std::exchange(m_secondsOver, m_secondsOver + seconds);
        if (before < runOutSeconds && m_secondsOver >= runOutSeconds) openResults(m_game, m_run, *m_records);
    }

    Framing framingOf(const Rect& bounds, std::size_t seat) const {
        Framing framing{.viewport = bounds, .seat = seat, .ghost = m_ghost ? &*m_ghost : nullptr};
        if (m_run.state.tick == 0 && m_beatsLeft > 0)
            framing.startLights = std::min(5, static_cast<int>((countdownBeats - m_beatsLeft) * 2) + 1);
        if (players() == 2) {
            framing.viewport.width = (bounds.width - dividerWidth) / 2;
            if (seat == 1) framing.viewport.x = bounds.right() - framing.viewport.width;
            framing.roadX = framing.viewport.middle().x;
            framing.carY = 566;
        }
        return framing;
    }

    static void drawDivider(const HudSeat& hud) {
        fillRect(hud.canvas, Rect::around(stage.middle(), dividerWidth + 2, stage.height), colors::ink);
        drawLapStrip(hud, {stage.middle().x, 696}, 644);
    }

    void drawStartPanels(Canvas& canvas) const {
        const race::RaceState& state = m_run.state;
        drawCountdown(canvas, m_game, m_beatsLeft, players() == 2);
        if (players() == 2) {
            if (state.tick > 0) return;
            drawKeyCard(canvas, m_game, 0, 2, {canvas.bounds().x + 6, 360});
            drawKeyCard(canvas, m_game, 1, 2, {canvas.bounds().right() - 6 - narrowKeyCardWidth, 360});
            return;
        }
        if (m_isFirstRace && state.tick < keyCardTicks &&
            std::holds_alternative<race::Person>(state.drivers[0])) {
            const Canvas::Scope scope(canvas);
            canvas.fade(ramp(real(state.tick), keyCardTicks, keyCardTicks - 40));
            drawKeyCard(canvas, m_game, 0, 1, {24, 300});
        }
        if (m_age < 4) {
            const Canvas::Scope scope(canvas);
            canvas.fade(ramp(m_age, 4, 3.6F));
            drawRoadTitle(canvas, m_game, state);
        }
    }

    Game& m_game;
    ui::Shell& m_shell;
    storage::Run m_run;
    RaceView m_view;
    std::optional<storage::Ghost> m_ghost;
    std::optional<RaceRecords> m_records;
    std::array<Gauges, 2> m_gauges;
    ui::TickClock m_clock;
    race::Commands m_keys;
    race::Events m_events;
    std::array<float, 2> m_revs{};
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
    openRace(game, std::move(run));
}

} // namespace pothole::scenes
