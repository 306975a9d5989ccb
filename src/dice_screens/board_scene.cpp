#include "board_cars.hpp"
#include "pothole/gfx/shapes.hpp"
#include "scene_kit/record_book.hpp"
#include "table_panel.hpp"
#include "ui/confetti.hpp"

namespace pothole::scenes::dice_race {
namespace {

using namespace gfx;
using Phase = Playback::Phase;

constexpr Rect roadArea{16, 14, 958, 636};
/// How long a first Back waits for the second.
constexpr float leavingSeconds = 3;
/// One roll too many must not sweep the winner away.
constexpr float winnerSeconds = 1;

/// The race itself. It puts no other screen over itself, so a network game never goes unattended.
class BoardScene final : public ui::Scene {
public:
    BoardScene(SceneContext& context, Sitting sitting)
        : m_shell(context.shell), m_records(context.records), m_sitting(std::move(sitting)),
          m_playback(match()), m_road(m_shell.atlas(), roadArea, table().track()),
          m_cars(m_shell.atlas(), m_road, m_playback) {
        m_playback.onPhase = [this](Phase phase) { announce(phase); };
        m_playback.onCellReached = [this] { m_shell.mixer.play(audio::Effect::ScoreTick); };
        m_playback.onLeft = [this](int seat) {
            m_shell.toasts.tell(m_shell.text("dice.left", table().car(seat).name));
        };
        m_playback.onWon = [this] { celebrate(); };
    }

    std::string_view name() const override { return "dice-board"; }
    bool runsUnfocused() const override { return m_sitting.venue != Venue::Here; }
    void onShow() override { m_shell.mixer.playMusic(audio::Music::Calm); }

    std::vector<ui::Hint> hints() override {
        const base::Translator& text = m_shell.text;
        if (isOver())
            return {{ui::Action::Confirm, text("minigames.again")}, {ui::Action::Back, text("hint.back")}};
        return {{ui::Action::Confirm, text("dice.board.roll")},
                {ui::Action::Special, text(m_fast ? "dice.board.fast_on" : "dice.board.fast_off")},
                {ui::Action::Back, text("dice.board.leave")}};
    }

    void onAction(const ui::ActionEvent& event) override {
        if (event.action == ui::Action::Back) {
            m_shell.mixer.play(audio::Effect::MenuBack);
            if (isOver() || m_leavingFor > 0) m_shell.scenes.popTo(setupScreenName(m_sitting.venue));
            m_leavingFor = leavingSeconds;
        } else if (event.action == ui::Action::Special) {
            m_shell.mixer.play(audio::Effect::MenuSelect);
            m_fast = !m_fast;
        } else if (event.action == ui::Action::Confirm) {
            m_leavingFor = 0;
            goOn();
        }
    }

    bool onPointer(const ui::PointerEvent& event) override {
        if (event.isClick() && !isOver()) onAction({ui::Action::Confirm, ui::Device::Mouse});
        return event.isClick();
    }

    void update(float seconds) override {
        const bool couldRoll = mayRoll();
        m_playback.update(seconds * pace());
        if (!couldRoll && mayRoll()) m_shell.mixer.play(audio::Effect::TurboReady, {.volume = 0.5F});
        m_cars.update(seconds);
        m_confetti.update(seconds);
        m_leavingFor -= seconds;
        if (isOver()) m_overFor += seconds;
    }

    void draw(Canvas& canvas) override {
        m_road.draw(canvas);
        m_cars.draw(canvas);
        const Rect& bounds = canvas.bounds();
        fillRect(canvas, {bounds.x, 658, bounds.width, stage.height - 658}, colors::ink);
        drawTablePanel(canvas, m_shell, m_sitting, m_playback);
        if (const auto winner = m_playback.winner()) {
            m_confetti.draw(canvas);
            canvas.fade(ramp(m_overFor, 0, 0.2F));
            drawWinner(canvas, m_shell, roadArea.middle(), *winner, table().car(*winner).name);
        } else if (hasFailed()) {
            drawBoardNotice(canvas, roadArea.middle(), m_sitting.trouble());
        } else if (m_leavingFor > 0) {
            drawBoardNotice(canvas, roadArea.middle(),
                            m_shell.text(m_sitting.venue == Venue::Host ? "dice.board.leave_host"
                                                                        : "dice.board.leave_again"));
        }
    }

private:
    dice::Match& match() const { return *m_sitting.match; }
    const dice::Table& table() const { return *match().view().table; }
    bool mayRoll() const { return m_playback.hasCaughtUp() && match().mayRoll(); }
    bool hasFailed() const { return m_playback.hasCaughtUp() && match().view().stage == dice::Stage::Failed; }
    bool isOver() const { return m_playback.winner() || hasFailed(); }

    float pace() const {
        // A server's turn clock does not wait for the pictures.
        const int behind = m_sitting.venue == Venue::Here ? 0 : m_playback.movesBehind();
        return (m_fast || m_hurried ? 3.5F : 1) + real(behind);
    }

    void goOn() {
        if (isOver()) {
            if (m_overFor < winnerSeconds) return;
            m_shell.mixer.play(audio::Effect::MenuSelect);
            m_shell.scenes.pop();
            m_sitting.playAgain();
        } else if (mayRoll()) {
            match().roll();
        } else {
            m_hurried = true;
        }
    }

    void announce(Phase phase) {
        if (phase == Phase::Tumble) {
            m_hurried = false;
            m_shell.mixer.play(audio::Effect::DieRoll);
        } else if (phase == Phase::Jolt) {
            m_shell.mixer.play(m_playback.effect() < 0 ? audio::Effect::Pothole : audio::Effect::Booster);
            m_cars.burst();
        }
    }

    void celebrate() {
        const bool ours = std::ranges::count(m_sitting.ownSeats, *m_playback.winner()) > 0;
        m_shell.mixer.play(ours ? audio::Effect::Win : audio::Effect::Loss);
        if (ours) m_confetti.start();
        const std::size_t others = table().cars().size() - m_sitting.ownSeats.size();
        if (ours && others >= 3) m_records.award(storage::Feat::HighRoller);
    }

    ui::Shell& m_shell;
    RecordBook& m_records;
    Sitting m_sitting;
    Playback m_playback;
    WindingRoad m_road;
    BoardCars m_cars;
    ui::Confetti m_confetti{m_shell.atlas()};
    bool m_fast = false;
    bool m_hurried = false; // For this move only.
    float m_leavingFor = 0;
    float m_overFor = 0;
};

} // namespace

void openBoard(SceneContext& context, Sitting sitting) {
    context.shell.scenes.push<BoardScene>(context, std::move(sitting));
}

} // namespace pothole::scenes::dice_race
