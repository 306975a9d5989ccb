#include "../race/race_audio.hpp"
#include "../race/race_picture.hpp"
#include "../race/rumble.hpp"
#include "online/stand_in.hpp"
#include "pothole/base/atomic_file.hpp"
#include "pothole/base/dates.hpp"
#include "pothole/base/text.hpp"
#include "pothole/race/standings.hpp"
#include "pothole/ui/menu.hpp"
#include "room_screens.hpp"
#include "storage/replay_shelves.hpp"
#include "storage/run_replay.hpp"
#include "ui/unceasing.hpp"

namespace pothole::scenes {
namespace {

using namespace gfx;

/// The usual picture and sound, on the server's clock. It goes on under any menu.
class OnlineRaceScene final : public ui::Scene, public ui::Unceasing {
public:
    OnlineRaceScene(Game& game, Visit& visit)
        : m_game(game), m_shell(game.shell), m_visit(visit), m_race(visit.client().race()),
          m_plan(visit.plan()) {
        const race::Driver& driver = visit.errand().firstDriver;
        if (!std::holds_alternative<race::Person>(driver)) m_standIn.emplace(game.rules, driver);
        m_picture.isSpectators = isWatching();
        m_picture.teachesKeys =
            !isWatching() && !m_standIn && !std::exchange(m_shell.settings().hasRaced, true);
    }

    std::string_view name() const override { return "online-race"; }
    bool hidesRestingPointer() const override { return true; }

    void onShow() override { m_shell.controls.seatPlayers(m_shell.settings().choices.packStations); }

    void onAction(const ui::ActionEvent& event) override {
        // A pad's Back button is its brake.
        const bool back =
            event.action == ui::Action::Back && (event.device != ui::Device::Pad || isWatching());
        if (back || event.action == ui::Action::Pause) openMenu();
        if (const int step = static_cast<int>(stepOf(event.action).x); step != 0 && isWatching())
            followNeighbour(-step);
    }

    bool onPointer(const ui::PointerEvent& event) override {
        if (event.isClick() && isWatching()) followNeighbour(1);
        return false;
    }

    void runOn(float seconds) override {
        if (m_secondsOver >= secondsToResults) return;
        m_race->advance([this] { return readKeys(); }, [this] { afterTick(); });
        followCountdown();
        m_secondsBehind = m_race->isBehind() ? m_secondsBehind + seconds : 0;
        m_picture.update(seconds, m_countdown.isWaiting() ? 0 : seconds, m_race->tickFraction());
        m_audio.update(seconds, state(), m_picture.presenter(), m_race->keys(), m_countdown);
        if (const auto diverged = m_race->takeDivergedRun()) keepForBugReport(*diverged);
        if (m_race->result() != nullptr) {
            runOut(seconds);
        } else {
            leaveIfEnded(seconds);
        }
    }

    void draw(Canvas& canvas) override {
        m_picture.draw(canvas, m_countdown, !isOnTop());
        if (const std::string notice = noticeText(); isOnTop() && !notice.empty()) drawNotice(canvas, notice);
    }

    std::vector<Rect> keptClear() override { return m_picture.keptClear(); }

private:
    static constexpr float secondsToResults = 1.5F;

    const race::RaceState& state() const { return m_race->state(); }
    bool isWatching() const { return m_race->localSeats().empty(); }
    bool isOnTop() const { return &m_shell.scenes.top() == this; }

    void openMenu() {
        if (!m_outcome) openOnlineRaceMenu(m_game, m_visit);
    }

    /// Under a menu the keys are the menu's, and the cars coast.
    online::LocalKeys readKeys() {
        online::LocalKeys keys;
        if (isOnTop()) keys = m_shell.controls.takePlayerKeys(m_race->localSeats().size());
        if (m_standIn) keys[0] = m_standIn->keys(*m_race, 0);
        return keys;
    }

    void afterTick() {
        m_picture.afterTick(m_race->keys(), m_race->newEvents());
        m_audio.note(m_race->newEvents());
        if (!isWatching()) rumbleFor(m_shell, state(), m_race->newEvents());
    }

    void followNeighbour(int step) {
        const std::vector<std::size_t> order = standings(state());
        const auto place = static_cast<std::size_t>(placeOf(state(), state().seatOf(0)) - 1);
        m_race->follow(order[ui::cycled(place, step, order.size())]);
    }

    void followCountdown() {
        const float passed = m_secondsToGreen - m_race->secondsToGreen();
        if (passed <= 0) return;
        m_secondsToGreen -= passed;
        const bool beat = m_countdown.advance(passed).beat || !std::exchange(m_hasCounted, true);
        // Somebody who comes late has missed it.
        if (beat && m_secondsToGreen > -Countdown::startBeatSeconds) m_audio.playBeat(m_countdown);
    }

    /// One file, so that nobody on the network can fill the disk.
    void keepForBugReport(const storage::Run& run) {
        const std::filesystem::path file = m_shell.dataFolder().root / "diverged-race.json";
        m_shell.attemptLater("problem.write", [file, run](storage::Notices&) {
            base::writeFileAtomically(file, storage::replayJsonOf(run));
        });
        m_shell.toasts.warn(m_shell.text("online.diverged", base::pathExcerpt(file, 70)));
    }

    void record(const storage::Run& result) {
        replay::Label label{.date = base::todayAndMinute(), .names = m_race->names()};
        if (!isWatching()) label.ownSeat = static_cast<int>(m_race->localSeats().front());
        m_outcome = {{.state = m_race->asSeenHere(result.state), .cup = result.cup},
                     m_race->names(),
                     replayJson(result.replay.value(), result.state, std::move(label))};
        if (result.cup && result.cupRacesDone() < m_plan.courses.size())
            m_outcome->nextRoad =
                roadOf(m_plan, result.cupRacesDone(), (result.state.seed + 1) % (race::maxSeed + 1));
        if (m_game.onRaceEnd) m_game.onRaceEnd(result.state);
        if (m_game.onRaceStop) m_game.onRaceStop(result);
        if (isWatching()) {
            m_outcome->run.state.playerSeats.emplace();
            return;
        }
        m_shell.attemptLater("problem.write",
                             [folder = m_shell.dataFolder(), text = m_outcome->replay](storage::Notices&) {
                                 storage::shelveAsRecent(folder, text);
                             });
    }

    void runOut(float seconds) {
        if (!m_outcome) record(*m_race->result());
        m_secondsOver += seconds;
        if (m_secondsOver < secondsToResults) return;
        m_shell.scenes.popTo(name());
        openOnlineResults(m_game, m_visit, std::move(*m_outcome));
    }

    /// The server's last word may have come just before it went, and takes a few frames to check.
    void leaveIfEnded(float seconds) {
        if (m_visit.failure()) m_secondsFailed += seconds;
        const bool wasCalledOff = m_race->wasCalledOff() && !m_visit.failure();
        if (wasCalledOff) m_shell.toasts.tell(m_shell.text("online.called_off"));
        if (wasCalledOff || m_secondsFailed > 0.5F) m_shell.scenes.popTo(lobbyName);
    }

    std::string noticeText() const {
        const base::Translator& text = m_shell.text;
        if (m_outcome) return "";
        if (m_visit.isComingBack()) return text("online.coming_back");
        if (m_secondsBehind > 0.4F) return text("online.behind");
        if (isWatching()) return text("online.watching");
        // With several players, the clock between their views says it.
        const auto closing = view::ticksToClose(state(), m_game.rules.tuning.pack);
        if (!closing || state().playerCount() > 1 || state().mode != race::Mode::Pack) return "";
        return text("hud.closing", std::max(*closing, 0) / race::ticksPerSecond + 1);
    }

    void drawNotice(Canvas& canvas, const std::string& notice) const {
        const Rect area = Rect::around({stage.middle().x, state().playerCount() == 1 ? 40.F : 630.F},
                                       textWidth(canvas, notice, 21) + 44, 36);
        ui::drawPanel(canvas, area);
        drawText(canvas, notice, area.middle(), {21, colors::gold, Align::Middle});
    }

    Game& m_game;
    ui::Shell& m_shell;
    Visit& m_visit;
    std::shared_ptr<online::OnlineRace> m_race;
    online::Plan m_plan;
    RacePicture m_picture{m_game, {m_race->run(), m_race->names()}};
    RaceAudio m_audio{m_shell.mixer, m_game.soundtrack};
    Countdown m_countdown;
    std::optional<online::StandIn> m_standIn;
    std::optional<OnlineOutcome> m_outcome;
    float m_secondsToGreen = Countdown::beats * Countdown::startBeatSeconds;
    bool m_hasCounted = false;
    float m_secondsBehind = 0;
    float m_secondsFailed = 0;
    float m_secondsOver = 0;
};

} // namespace

void openOnlineRace(Game& game, Visit& visit) {
    game.shell.scenes.popTo(lobbyName);
    game.shell.scenes.push<OnlineRaceScene>(game, visit);
}

} // namespace pothole::scenes
