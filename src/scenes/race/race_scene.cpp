#include "../screens.hpp"
#include "autosaver.hpp"
#include "career/earnings.hpp"
#include "career/medal_ghosts.hpp"
#include "coach.hpp"
#include "pothole/ui/telex.hpp"
#include "pothole/ui/tick_clock.hpp"
#include "race_audio.hpp"
#include "race_picture.hpp"
#include "race_records.hpp"
#include "restart.hpp"
#include "rumble.hpp"
#include "scene_kit/record_book.hpp"
#include "storage/run_start.hpp"

namespace pothole::scenes {
namespace {

constexpr float runOutSeconds = 1.5F;

storage::Run fittedRun(const Game& game, storage::Run run) {
    if (run.id.empty()) run.id = storage::newRunId();
    // A save may come from a release with more stages.
    if (run.tourStage > std::ssize(game.tour)) run.tourStage.reset();
    const bool leavesGhost =
        (run.tourStage && run.state.mode == race::Mode::Bot) || run.state.mode == race::Mode::Trial;
    if (leavesGhost && run.state.tick == 0 && !run.recording) {
        run.recording =
            storage::Ghost{.road = run.state.road.lap(0).digest(), .rules = rulesDigest(game.rules)};
        run.recording->record(0, run.state.cars.front());
    }
    return run;
}

/// Countdown, race and run-out. It gives the session the players' keys and the time, and hands what comes of
/// them to the picture, the loudspeakers, the autosave and the records.
class RaceScene final : public ui::Scene {
public:
    RaceScene(Game& game, storage::Run run)
        : m_game(game), m_shell(game.shell), m_session(game.rules, fittedRun(game, std::move(run))) {
        for (const std::size_t seat : personSeats())
            m_session.setSource(seat, [this, seat](const race::RaceState&) { return m_held[seat]; });
        if (Coach::isWanted(game, m_session.run())) m_coach.emplace(game, state());
        m_picture.teachesKeys = !std::exchange(m_shell.settings().hasRaced, true);
        lookUpWhatToBeat();
        if (state().isOver()) m_records.emplace(game, m_session.confirmedRun());
    }

    std::string_view name() const override { return "race"; }
    bool hidesRestingPointer() const override { return true; }

    bool onRawInput(const platform::InputEvent& event) override {
        if (state().mode == race::Mode::Trial && state().tick > 0 && isRestartKey(m_shell, event)) {
            m_autosaver.discard();
            openNewRace(m_game, setupToRepeat(m_game, m_session.run()), m_session.run().tourStage);
            return true;
        }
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
        if (m_records) return;
        m_autosaver.catchUp();
        reportStop();
        openPause(m_game, m_session.run(), m_autosaver);
    }

    void onShow() override {
        m_askedToStay = false;
        if (state().mode == race::Mode::Pack)
            m_shell.controls.seatPlayers(m_shell.settings().choices.packStations);
        if (m_records) {
            m_countdown.skip();
            return;
        }
        const bool resumes = std::exchange(m_wasShown, true) && state().tick > 0;
        m_countdown.start(resumes ? Countdown::resumeBeatSeconds : Countdown::startBeatSeconds);
        m_audio.playBeat(m_countdown);
    }

    bool onQuit() override {
        if (!m_records) reportStop();
        if (m_records || m_autosaver.saveBeforeLeaving() || std::exchange(m_askedToStay, true)) return true;
        askToLeaveUnsaved(m_game, [this] { m_shell.quit(); });
        return false;
    }

    void update(float seconds) override {
        const Countdown::Step step = m_countdown.advance(seconds);
        if (step.waitingSeconds > 0) waitOnGrid(step.waitingSeconds);
        if (step.beat) m_audio.playBeat(m_countdown);
        const float racingSeconds = seconds - step.waitingSeconds;
        // Rivals that are still out drive on in the picture, though their results are already known.
        if (!isOver()) {
            for (int ticks = m_clock.advance(racingSeconds); ticks > 0 && !isOver(); --ticks) tick();
        }
        if (m_records) {
            runOut(seconds);
        } else {
            store();
        }
        if (m_coach) m_coach->update(seconds);
        m_picture.update(seconds, racingSeconds, m_clock.fraction());
        m_audio.update(seconds, state(), m_picture.presenter(),
                       m_countdown.isWaiting() ? m_held : m_session.keys(), m_countdown);
    }

    void draw(gfx::Canvas& canvas) override {
        const bool covered = &m_shell.scenes.top() != this;
        m_picture.draw(canvas, m_countdown, covered);
        if (m_coach && !covered) m_coach->draw(canvas);
    }

    std::vector<gfx::Rect> keptClear() override { return m_picture.keptClear(); }

private:
    const race::RaceState& state() const { return m_session.state(); }
    bool isOver() const { return m_session.confirmedState().isOver(); }

    /// A bot or a key script may have a player's seat.
    std::vector<std::size_t> personSeats() const {
        std::vector<std::size_t> seats;
        for (std::size_t player = 0; player < state().playerCount(); ++player) {
            const std::size_t seat = state().seatOf(player);
            if (std::holds_alternative<race::Person>(state().drivers[seat])) seats.push_back(seat);
        }
        return seats;
    }

    void lookUpWhatToBeat() {
        if (const auto stage = m_session.run().tourStage; stage && state().mode == race::Mode::Bot) {
            m_shell.attempt("problem.read", [&](storage::Notices& notices) {
                m_picture.ghost = loadGhost(m_shell.dataFolder(), *stage, notices);
            });
        }
        if (state().mode == race::Mode::Trial) {
            m_shell.attempt("problem.read", [&](storage::Notices& notices) {
                const storage::Trial trial = storage::trialOf(m_shell.dataFolder(), state(), m_game.rules);
                if (auto best = loadBestTime(trial, notices)) m_picture.ghost = std::move(best->ghost);
            });
            callMedalGhosts();
        }
        const std::uint64_t road = state().road.lap(0).digest();
        if (m_picture.ghost && m_picture.ghost->road.value_or(road) != road) m_picture.ghost.reset();
        m_picture.ghostIsGuest =
            m_game.guestGhost && m_game.guestGhost->road == road && state().cars.size() == 1;
        if (m_picture.ghostIsGuest) m_picture.ghost = m_game.guestGhost;
        if (!state().isEndless()) return;
        m_owner.post(
            m_shell.reading,
            [folder = m_shell.dataFolder(), tables = storage::tablesOf(state(), m_game.rules),
             level = state().level] { return storage::bestScore(folder, tables, level); },
            [this](std::optional<int> best) { m_picture.scoreToBeat = best; });
    }

    /// Those of the medals that the best run does not earn.
    void callMedalGhosts() {
        if (!m_picture.medalSeconds) return;
        m_owner.post(
            m_shell.reading,
            [&rules = m_game.rules, setup = setupToRepeat(m_game, m_session.run()),
             seconds = *m_picture.medalSeconds,
             best = m_picture.ghost ? m_picture.ghost->ticks : race::maxTicks] {
                std::vector<view::MedalGhost> ghosts;
                for (const race::Medal medal : base::valuesOf<race::Medal>) {
                    if (race::medalWithin(seconds, best) >= medal) continue;
                    if (auto ghost = career::medalGhost(rules, setup, seconds, medal))
                        ghosts.push_back({medal, std::move(*ghost)});
                }
                return ghosts;
            },
            [this](std::vector<view::MedalGhost> ghosts) { m_picture.medalGhosts = std::move(ghosts); });
    }

    void readKeys() {
        const auto byPlayer = m_shell.controls.takePlayerKeys(state().playerCount());
        for (std::size_t player = 0; player < state().playerCount(); ++player)
            m_held[state().seatOf(player)] = byPlayer[player];
    }

    void waitOnGrid(float seconds) {
        readKeys();
        m_shell.controls.forgetTaps();
        const int ticks = m_gridClock.advance(seconds);
        for (const std::size_t seat : personSeats())
            m_session.revOnGrid(seat, m_held[seat].accelerate, ticks);
    }

    void tick() {
        readKeys();
        m_session.advance();
        m_picture.afterTick(m_session.keys(), m_session.newEvents());
        m_audio.note(m_session.newEvents());
        rumbleFor(m_shell, state(), m_session.newEvents());
        if (m_coach) m_coach->afterTick(m_session.keys().front(), m_session.newEvents());
        for (const race::Event& event : m_session.newEvents()) {
            if (career::isPerfectDrift(m_game.rules, m_session.run(), event))
                m_game.records().award(storage::Feat::PerfectDrift);
        }
    }

    void store() {
        if (!isOver() && !m_session.havePlayersFinished()) {
            m_autosaver.saveIfDue();
            return;
        }
        m_records.emplace(m_game, m_session.runToTheLine());
        if (m_game.onRaceEnd) m_game.onRaceEnd(m_records->run().state);
        reportStop();
    }

    void reportStop() const {
        if (m_game.onRaceStop) m_game.onRaceStop(m_records ? m_records->run() : m_session.confirmedRun());
    }

    void runOut(float seconds) {
        const float before = std::exchange(m_secondsOver, m_secondsOver + seconds);
        if (before >= runOutSeconds || m_secondsOver < runOutSeconds) return;
        m_shell.writing.wait();
        openResults(m_game, m_records->run(), *m_records);
    }

    Game& m_game;
    ui::Shell& m_shell;
    session::RaceSession m_session;
    RacePicture m_picture{m_game, m_session.run()};
    RaceAudio m_audio{m_shell.mixer, m_game.soundtrack};
    Autosaver m_autosaver{m_game, m_session};
    std::optional<RaceRecords> m_records; // Once the race is over.
    std::optional<Coach> m_coach;
    Countdown m_countdown;
    ui::TickClock m_gridClock;
    ui::TickClock m_clock;
    race::SeatCommands m_held;
    ui::WorkOwner m_owner;
    bool m_wasShown = false;
    bool m_warnedOfInputMethod = false;
    bool m_askedToStay = false;
    float m_secondsOver = 0;
};

} // namespace

void openRace(Game& game, storage::Run run) {
    game.shell.scenes.keepOnly(1);
    game.shell.scenes.push<RaceScene>(game, std::move(run));
}

void openNewRace(Game& game, const race::RaceSetup& setup, std::optional<int> tourStage) {
    storage::Run run = storage::runAtStart(game.rules, setup);
    run.id = storage::newRunId();
    run.tourStage = tourStage;
    storage::noteDrivers(run);
    openRaceUnlessItCostsOne(game, std::move(run));
}

} // namespace pothole::scenes
