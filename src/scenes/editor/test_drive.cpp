#include "../race/race_audio.hpp"
#include "../race/race_picture.hpp"
#include "../race/rumble.hpp"
#include "../wording.hpp"
#include "entrance.hpp"
#include "pothole/ui/tick_clock.hpp"
#include "pothole/ui/widgets.hpp"
#include "session/race_session.hpp"
#include "storage/run_start.hpp"

namespace pothole::scenes {
namespace {

/// A time trial, but with the track's traffic, and in the car that the player chose last.
storage::Run testRunOn(Game& game, race::Track track) {
    race::RaceSetup setup{.mode = race::Mode::Trial, .format = race::presets[race::Mode::Trial].format};
    setup.format->traffic = race::TrafficRule::Always;
    setup.models[0] = game.rules.findModel(game.shell.settings().player(0).car).value_or(0);
    if (track.name.empty()) track.name = game.shell.text("editor.unnamed");
    useTrack(setup, std::move(track));
    return storage::runAtStart(game.rules, setup);
}

class TestDrive final : public ui::Scene {
public:
    TestDrive(Game& game, race::Track track)
        : m_game(game), m_session(game.rules, testRunOn(game, std::move(track))) {
        m_session.setSource(0, [this](const race::RaceState&) { return m_held[0]; });
        m_picture.teachesKeys = !game.shell.settings().hasRaced;
        m_countdown.start(Countdown::resumeBeatSeconds);
    }

    std::string_view name() const override { return "test-drive"; }
    bool hidesRestingPointer() const override { return true; }

    bool onPointer(const ui::PointerEvent& event) override {
        if (event.isClick()) leave();
        return false;
    }

    /// A pad's Back button is its brake.
    void onAction(const ui::ActionEvent& event) override {
        if (event.action == ui::Action::Pause ||
            (event.action == ui::Action::Back && event.device != ui::Device::Pad))
            leave();
    }

    void update(float seconds) override {
        const race::RaceState& state = m_session.state();
        const Countdown::Step step = m_countdown.advance(seconds);
        if (step.beat) m_audio.playBeat(m_countdown);
        const float racingSeconds = seconds - step.waitingSeconds;
        for (int ticks = m_clock.advance(racingSeconds); ticks > 0 && !state.isOver(); --ticks) {
            m_held[0] = m_game.shell.controls.takePlayerKeys(1)[0];
            m_session.advance();
            m_picture.afterTick(m_session.keys(), m_session.newEvents());
            m_audio.note(m_session.newEvents());
            rumbleFor(m_game.shell, state, m_session.newEvents());
        }
        m_picture.update(seconds, racingSeconds, m_clock.fraction());
        m_audio.update(seconds, state, m_picture.presenter(), m_held, m_countdown);
        if (state.isOver()) leave();
    }

    void draw(gfx::Canvas& canvas) override {
        m_picture.draw(canvas, m_countdown, false);
        drawWayBack(canvas);
    }

    std::vector<gfx::Rect> keptClear() override { return m_picture.keptClear(); }

private:
    /// Under the medal times, since the bar of hints would cover the turbo.
    void drawWayBack(gfx::Canvas& canvas) const {
        const ui::Shell& shell = m_game.shell;
        const bool byPad = shell.controls.lastDevice() == ui::Device::Pad;
        const ui::Cap cap =
            byPad ? ui::capOf(shell, platform::PadControl::Start) : ui::capOf(shell, platform::Key::Escape);
        const std::string label = shell.text("editor.back_to_editor");
        const float capEnd = 44 + ui::capWidth(canvas, cap);
        ui::drawPanel(canvas, {20, 196, capEnd + textWidth(canvas, label, 20), 42});
        ui::drawCap(canvas, shell, cap, {36, 217});
        drawText(canvas, label, {capEnd, 217}, {.size = 20});
    }

    void leave() {
        ui::Shell& shell = m_game.shell;
        if (const auto ticks = m_session.state().cars[0].tally.bestLapTicks)
            shell.toasts.tell(shell.text("editor.best_lap", timeText(shell.text, *ticks)));
        shell.scenes.pop();
    }

    Game& m_game;
    session::RaceSession m_session;
    RacePicture m_picture{m_game, m_session.run()};
    RaceAudio m_audio{m_game.shell.mixer, m_game.soundtrack};
    Countdown m_countdown;
    ui::TickClock m_clock;
    race::SeatCommands m_held;
};

} // namespace

void openTestDrive(Game& game, race::Track track) {
    game.shell.scenes.push<TestDrive>(game, std::move(track));
}

} // namespace pothole::scenes
