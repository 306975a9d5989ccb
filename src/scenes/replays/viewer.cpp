#include "../online/entrance.hpp"
#include "../screens.hpp"
#include "deck.hpp"
#include "pothole/race/standings.hpp"
#include "pothole/ui/menu.hpp"
#include "replay/verifier.hpp"
#include "replays.hpp"
#include "storage/replay_ghost.hpp"
#include "viewer_panels.hpp"

namespace pothole::scenes {
namespace {

using namespace gfx;

constexpr int seekTicks = 2 * race::ticksPerSecond;
constexpr int pausedSeekTicks = race::ticksPerSecond / 5;

class ReplayViewer final : public ui::Scene {
public:
    ReplayViewer(Game& game, const std::function<ReplayFile()>& load) : m_game(game), m_shell(game.shell) {
        m_owner.post(
            m_shell.reading,
            [load, &rules = game.rules, pulse = pulse()]() -> Opened {
                try {
                    ReplayFile file = load();
                    replay::Player player(rules, file.replay, pulse);
                    return {std::move(file), std::move(player)};
                } catch (const base::Error& error) {
                    return {.problem = error.what()};
                }
            },
            [this](Opened opened) { start(std::move(opened)); });
    }

    std::string_view name() const override { return "replay"; }
    bool isAnimating() const override { return !m_playback || m_playback->isMoving(); }
    bool hidesRestingPointer() const override { return m_hidesPanels; }

    std::vector<ui::Hint> hints() override {
        using enum ui::Action;
        const base::Translator& text = m_shell.text;
        if (!m_playback) return {{Back, text("hint.back")}};
        if (m_hidesPanels) return {};
        std::vector<ui::Hint> all{{Confirm, text(m_playback->isPlaying() ? "replay.pause" : "replay.play")},
                                  {Left, ""},
                                  {Right, text("replay.seek")},
                                  {Down, ""},
                                  {Up, text("replay.speed")}};
        if (m_playback->state().cars.size() > 1) {
            all.push_back({Previous, ""});
            all.push_back({Next, text("replay.car")});
        }
        all.push_back({Special, text("replay.options")});
        all.push_back({Back, text("hint.back")});
        return all;
    }

    bool onRawInput(const platform::InputEvent& event) override {
        const auto* key = std::get_if<platform::KeyEvent>(&event);
        return key != nullptr && key->down && m_playback && onShortcut(key->key);
    }

    void onAction(const ui::ActionEvent& event) override {
        using enum ui::Action;
        const ui::Action action = event.action;
        if (m_hidesPanels && (action == Back || action == Special || action == Pause)) {
            m_hidesPanels = false;
        } else if (action == Back) {
            m_shell.mixer.play(audio::Effect::MenuBack);
            m_shell.scenes.pop();
        } else if (m_playback) {
            steer(action);
        }
    }

    bool onPointer(const ui::PointerEvent& event) override {
        if (!m_playback || event.isRightClick()) return false;
        if (event.kind == ui::PointerEvent::Kind::Wheel) {
            steer(event.notches > 0 ? ui::Action::Right : ui::Action::Left);
        } else if (m_hidesPanels) {
            m_hidesPanels = !event.isClick();
        } else if (!m_deck.onPointer(event, *m_playback) && event.isClick()) {
            if (const auto seat = seatInStandingsAt(m_playback->state(), event.at)) {
                m_playback->follow(*seat);
            } else {
                m_playback->togglePause();
            }
        }
        return true;
    }

    void onShow() override { m_deck.letGo(); }
    void onInterruption() override { m_deck.letGo(); }

    void update(float seconds) override {
        if (m_playback) m_playback->update(seconds, m_deck.isDragged());
        if (m_hasFailed) m_shell.scenes.pop();
    }

    void draw(Canvas& canvas) override {
        if (!m_playback) {
            fillRect(canvas, canvas.bounds(), colors::ink);
            drawText(canvas, "…", stage.middle(), {40, colors::mist, Align::Middle});
            return;
        }
        const view::Camera camera = m_playback->drawWorld(canvas, m_hidesPanels ? 596 : 490);
        if (m_hidesPanels || &m_shell.scenes.top() != this) return;
        drawReplayHud(canvas, m_game, *m_playback, camera);
        drawReplayTitle(canvas, m_game, *m_playback, m_trust);
        m_deck.draw(canvas, m_shell, *m_playback);
    }

    std::vector<Rect> keptClear() override { return {Deck::area, Rect::around({640, 470}, 300, 200)}; }

private:
    struct Opened {
        std::optional<ReplayFile> file;
        std::optional<replay::Player> player;
        std::string problem;
    };

    /// Ends the work on a long replay once nobody is waiting for it.
    replay::Pulse pulse() const {
        return [viewer = std::weak_ptr(m_presence)] {
            if (viewer.expired()) throw base::Error("closed");
        };
    }

    void start(Opened opened) {
        m_hasFailed = !opened.player;
        if (m_hasFailed) {
            m_shell.toasts.warn(m_shell.text("problem.read", m_shell.text.message(opened.problem)));
            return;
        }
        m_file = std::move(opened.file);
        m_playback.emplace(m_game, std::move(*opened.player));
        if (!isOfTheseRules(m_file->replay->recording, m_game.rules)) {
            m_trust = Trust::OtherRules;
            return;
        }
        m_owner.post(
            m_shell.reading,
            [replay = m_file->replay, &rules = m_game.rules, pulse = pulse()] {
                return verify(*replay, rules, pulse).problem;
            },
            [this](const std::string& problem) { takeVerdict(problem); });
    }

    void takeVerdict(const std::string& problem) {
        m_trust = m_playback->player().firstTick() == 0 ? Trust::Verified : Trust::Partly;
        if (problem.empty()) return;
        m_trust = Trust::False;
        m_shell.toasts.warn(m_shell.text("replay.why_false", m_shell.text.message(problem)));
    }

    bool onShortcut(platform::Key key) {
        using platform::Key;
        const int digit = static_cast<int>(key) - static_cast<int>(Key::Num1);
        if (key == Key::Space) {
            m_playback->togglePause();
        } else if (key == Key::Home || key == Key::End) {
            m_playback->seek(key == Key::Home ? 0 : race::maxTicks);
        } else if (key == Key::Comma || key == Key::Period) {
            m_playback->isPaused = true;
            m_playback->seek(m_playback->tick() + (key == Key::Comma ? -1 : 1));
        } else if (digit >= 0 && digit < std::ssize(m_playback->state().cars)) {
            m_playback->follow(standings(m_playback->state())[static_cast<std::size_t>(digit)]);
        } else {
            return false;
        }
        return true;
    }

    void steer(ui::Action action) {
        using enum ui::Action;
        Playback& playback = *m_playback;
        const int step = playback.isPaused ? pausedSeekTicks : seekTicks;
        switch (action) {
        case Left: playback.seek(playback.tick() - step); break;
        case Right: playback.seek(playback.tick() + step); break;
        case Up: playback.speed = std::min(playback.speed + 1, Playback::speeds.size() - 1); break;
        case Down: playback.speed = std::max<std::size_t>(playback.speed, 1) - 1; break;
        case Previous: followNeighbour(-1); break;
        case Next: followNeighbour(1); break;
        case Confirm:
        case Pause: playback.togglePause(); break;
        case Special: showOptions(); break;
        default: break;
        }
    }

    /// Up or down the standings.
    void followNeighbour(int step) {
        const std::vector<std::size_t> order = standings(m_playback->state());
        const auto place = static_cast<std::size_t>(placeOf(m_playback->state(), m_playback->seat()) - 1);
        m_playback->follow(order[ui::cycled(place, step, order.size())]);
    }

    void showOptions() {
        const auto names = driverNamesIn(m_game, m_playback->state(), m_file->replay->label);
        // Racing a ghost would leave the room, and close it if this is its host.
        const auto raceIt = isInRoom(m_game) ? std::function<void()>() : [this] { raceGhost(); };
        openReplayOptions(m_game, {.driver = names[m_playback->seat()],
                                   .raceGhost = raceIt,
                                   .keep = [this] { keepForGood(m_game, *m_file); },
                                   .hidePanels = [this] { m_hidesPanels = true; }});
    }

    void raceGhost() {
        storage::GhostRace race =
            storage::ghostRaceOf(m_playback->player(), m_playback->seat(), m_game.rules);
        m_game.guestGhost = std::move(race.ghost);
        // The race below, if there is one, is over, and the choice of a car stands on the main menu.
        m_shell.scenes.keepOnly(1);
        openCarSelect(m_game, std::move(race.setup));
    }

    Game& m_game;
    ui::Shell& m_shell;
    std::optional<ReplayFile> m_file; // These two come together, once it has been read.
    std::optional<Playback> m_playback;
    Deck m_deck;
    Trust m_trust = Trust::Checking;
    bool m_hidesPanels = false;
    bool m_hasFailed = false;
    std::shared_ptr<bool> m_presence = std::make_shared<bool>();
    ui::WorkOwner m_owner;
};

} // namespace

void openReplay(Game& game, const std::function<ReplayFile()>& load) {
    game.shell.scenes.push<ReplayViewer>(game, load);
}

} // namespace pothole::scenes
