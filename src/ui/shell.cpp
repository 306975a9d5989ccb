#include "pothole/ui/shell.hpp"

#include "platform/software_renderer.hpp"
#include "pothole/base/text.hpp"
#include "pothole/ui/widgets.hpp"
#include "unceasing.hpp"

#include <cmath>

namespace pothole::ui {
namespace {

constexpr float settlingSeconds = 0.5F; ///< Every animation that input starts is over by then.
constexpr float loudestSetting = 10;
constexpr float pointerRestSeconds = 1.5F;

base::Translator translatorFor(const std::filesystem::path& assets, const storage::Settings& settings) {
    return {assets, base::Translator::usableLanguage(assets, settings.language)};
}

/// Driving keys go by their place, but Ctrl+Z is wherever the layout has its Z.
platform::InputEvent withShortcutByLetter(platform::InputEvent event, const platform::Window& window) {
    if (auto* key = std::get_if<platform::KeyEvent>(&event); key && key->ctrl)
        key->key = base::parseEnum<platform::Key>(window.keyLabel(key->key)).value_or(key->key);
    return event;
}

bool runsUnfocused(const SceneStack& scenes) {
    for (std::size_t index = 0; index < scenes.size(); ++index) {
        if (dynamic_cast<Unceasing*>(&scenes.at(index)) != nullptr) return true;
    }
    return scenes.top().runsUnfocused();
}

} // namespace

Shell::Shell(Resources& resources, Preferences preferences, platform::Window& window,
             platform::SoundDevice& sound)
    : m_resources(resources), m_preferences(std::move(preferences)), m_window(window),
      m_canvas(resources.typeface), m_softwareRenderer(platform::isSoftwareRenderer(window.rendererName())),
      m_governor(m_softwareRenderer ? storage::Quality::Fast : storage::Quality::Fine),
      text(translatorFor(resources.folder, settings())), mixer(sound, resources.folder / "audio"),
      controls(settings(), Bindings(settings(), m_preferences.notices),
               PadBindings(settings(), m_preferences.notices)) {
    m_canvas.begin(window.size());
    applySettings();
}

void Shell::handle(const platform::InputEvent& event) {
    // Unlike keys, a pad speaks to every window at once.
    if (!isRunning() || (!m_focused && std::holds_alternative<platform::PadEvent>(event))) return;
    m_sinceInput = 0;
    const auto* key = std::get_if<platform::KeyEvent>(&event);
    if (key && key->down && handleShortcut(*key)) return;

    const auto action = controls.observe(event);
    handleWindowEvent(event);
    settle();
    if (!isRunning()) return;

    const auto pointer = pointerEventOf(event);
    if (scenes.top().onRawInput(withShortcutByLetter(event, m_window))) {
        controls.stopRepeating();
    } else if (action) {
        scenes.top().onAction(*action);
    } else if (pointer) {
        dispatch(*pointer);
    } else if (const auto* wheel = std::get_if<platform::WheelEvent>(&event)) {
        turnWheel(wheel->notches);
    }
    settle();
    if (pointer) m_sincePointer = 0;
    showOrHidePointer();
}

void Shell::showOrHidePointer() {
    const bool isInTheWay =
        isRunning() && scenes.top().hidesRestingPointer() && m_sincePointer > pointerRestSeconds;
    m_window.setPointerVisible(controls.lastDevice() == Device::Mouse && !isInTheWay);
}

/// Scenes get one whole notch at a time.
void Shell::turnWheel(float notches) {
    if (notches * m_partOfNotch < 0) m_partOfNotch = 0;
    m_partOfNotch += notches;
    while (std::abs(m_partOfNotch) >= 1 && isRunning()) {
        const float notch = std::copysign(1.F, m_partOfNotch);
        m_partOfNotch -= notch;
        dispatch({.kind = PointerEvent::Kind::Wheel, .at = m_pointer, .notches = notch});
        settle();
    }
}

void Shell::rumble(std::size_t player, std::size_t players, platform::Rumble rumble) {
    const storage::RumbleLevel level = settings().player(player).rumble;
    if (level == storage::RumbleLevel::Gentle) rumble.strength *= 0.4F;
    const auto pad = controls.padInUse(player, players);
    if (pad && m_focused && level != storage::RumbleLevel::Off) m_window.rumble(*pad, rumble);
}

bool Shell::handleShortcut(const platform::KeyEvent& key) {
    using platform::Key;
    if (key.key == Key::F12) {
        m_screenshotWanted = true;
        return true;
    }
    // Alt may be somebody's turbo key, held while the other player fires theirs.
    const bool altDrives = controls.bindings().jobAmong(race::maxPlayers, Key::LeftAlt) ||
                           controls.bindings().jobAmong(race::maxPlayers, Key::RightAlt);
    const bool altEnter = key.key == Key::Enter && key.alt && !altDrives;
    if (key.key != Key::F11 && !altEnter) return false;
    settings().display.fullscreen = !settings().display.fullscreen;
    applySettings();
    scenes.top().onInterruption();
    settle();
    return true;
}

void Shell::handleWindowEvent(const platform::InputEvent& event) {
    if (std::holds_alternative<platform::CloseEvent>(event)) {
        quit();
    } else if (std::holds_alternative<platform::ResizeEvent>(event)) {
        const platform::PixelSize size = m_window.size();
        m_canvas.begin(size);
        if (settings().display.fullscreen) return;
        settings().display.width =
            std::clamp(size.width, storage::narrowestWindow, storage::longestWindowSide);
        settings().display.height =
            std::clamp(size.height, storage::lowestWindow, storage::longestWindowSide);
    } else if (const auto* focus = std::get_if<platform::FocusEvent>(&event)) {
        m_focused = focus->focused;
        if (m_focused) {
            controls.holdOnly(m_window.heldControls());
            return;
        }
        controls.releaseAll();
        scenes.top().onInterruption();
    } else if (const auto* plug = std::get_if<platform::PadPlugEvent>(&event)) {
        toasts.tell(text(plug->connected ? "pad.connected" : "pad.disconnected"));
        if (!plug->connected) scenes.top().onInterruption();
    }
}

std::optional<PointerEvent> Shell::pointerEventOf(const platform::InputEvent& event) {
    using Kind = PointerEvent::Kind;
    if (const auto* move = std::get_if<platform::MouseMoveEvent>(&event)) {
        m_pointer = m_canvas.fromWindow(move->x, move->y);
        return PointerEvent{Kind::Move, m_pointer};
    }
    if (const auto* button = std::get_if<platform::MouseButtonEvent>(&event)) {
        m_pointer = m_canvas.fromWindow(button->x, button->y);
        return PointerEvent{button->down ? Kind::Press : Kind::Release, m_pointer, button->button};
    }
    return std::nullopt;
}

void Shell::dispatch(const PointerEvent& pointer) {
    Scene& scene = scenes.top();
    if (const auto hinted =
            pointer.isClick() ? hintAt(m_canvas, *this, scene.hints(), pointer.at) : std::nullopt) {
        scene.onAction({*hinted, Device::Mouse});
    } else if (!scene.onPointer(pointer) && pointer.isRightClick()) {
        scene.onAction({Action::Back, Device::Mouse});
    }
}

void Shell::update(float seconds) {
    if (!isRunning()) return;
    m_sinceInput += seconds;
    m_sincePointer += seconds;
    writing.poll();
    if (reading.poll()) m_sinceInput = 0;
    if (const auto repeated = controls.repeat(seconds)) {
        m_sinceInput = 0;
        scenes.top().onAction(*repeated);
        settle();
        if (!isRunning()) return;
    }
    for (std::size_t index = 0; index < scenes.size(); ++index) {
        if (auto* unceasing = dynamic_cast<Unceasing*>(&scenes.at(index))) unceasing->runOn(seconds);
        settle();
    }
    const bool awake = m_focused || runsUnfocused(scenes);
    if (awake || m_sinceInput < settlingSeconds) scenes.top().update(seconds);
    settle();
    showOrHidePointer();

    showNotices(std::exchange(m_preferences.notices, {}));
    if (awake) toasts.update(seconds);
    mixer.setSuspended(!awake);
    mixer.update(seconds);
}

bool Shell::wantsFrame() const {
    if (!isRunning()) return false;
    if (m_sinceInput < settlingSeconds) return true;
    const Scene& scene = scenes.top();
    return (m_focused || runsUnfocused(scenes)) && (scene.isAnimating() || !toasts.showing().empty());
}

void Shell::quit() {
    for (std::size_t index = scenes.size(); index-- > 0;) {
        if (!scenes.at(index).onQuit()) return;
    }
    scenes.keepOnly(0);
}

void Shell::settle() {
    while (scenes.applyChanges()) {
        controls.onScreenChange();
        m_sinceInput = 0;
        saveSettings();
        if (!isRunning()) {
            writing.wait();
            return;
        }
        if (onSceneChange) onSceneChange(scenes.top().name());
        scenes.top().onShow();
    }
}

void Shell::applySettings() {
    const storage::Settings& now = settings();
    if (now.language && now.language != text.language()) {
        attempt("problem.read", [&](storage::Notices&) { text = translatorFor(m_resources.folder, now); });
    }
    mixer.setVolumes(gfx::real(now.musicVolume) / loudestSetting,
                     gfx::real(now.effectsVolume) / loudestSetting);
    m_window.setMode(m_preferences.displayMode());
    // The window may have been made anew, and then the old one's key releases never come.
    if (std::exchange(m_fullscreen, now.display.fullscreen) != now.display.fullscreen)
        controls.holdOnly(m_window.heldControls());
}

storage::Quality Shell::quality() const {
    const storage::Quality chosen = settings().display.quality;
    return chosen == storage::Quality::Automatic ? m_governor.quality() : chosen;
}

void Shell::noteFrame(float seconds) {
    // A window in the background may be held back on purpose.
    if (m_focused && settings().display.quality == storage::Quality::Automatic)
        m_governor.noteFrame(seconds, frameCap());
}

int Shell::frameCap() const {
    // A driver may ignore vsync, and a software renderer usually does.
    if (settings().display.vsync) return m_softwareRenderer ? 60 : 360;
    return settings().display.frameCap;
}

bool Shell::attempt(std::string_view failureKey, const std::function<void(storage::Notices&)>& operation) {
    storage::Notices notices;
    std::optional<std::string> failure;
    try {
        operation(notices);
    } catch (const base::Error& error) {
        failure = text(failureKey, text.message(error.what()));
    }
    showNotices(notices);
    if (failure) toasts.warn(*failure);
    return !failure;
}

void Shell::attemptLater(std::string failureKey, std::function<void(storage::Notices&)> operation,
                         std::function<void(bool)> then) {
    writing.post([this, key = std::move(failureKey), operation = std::move(operation),
                  then = std::move(then)]() -> WorkQueue::Finish {
        storage::Notices notices;
        std::exception_ptr failure;
        try {
            operation(notices);
        } catch (const base::Error&) {
            failure = std::current_exception();
        }
        return [this, key, then, notices, failure] {
            showNotices(notices);
            if (failure && !key.empty())
                attempt(key, [&](storage::Notices&) { std::rethrow_exception(failure); });
            if (then) then(!failure);
        };
    });
}

void Shell::showNotices(const storage::Notices& notices) {
    constexpr std::size_t mostShown = 4; // Each takes several seconds to read.
    const std::size_t shown = notices.size() > mostShown ? mostShown - 1 : notices.size();
    for (const std::string& notice : std::span(notices).first(shown))
        toasts.warn(text("problem.notice", text.message(notice)));
    if (shown < notices.size()) toasts.warn(text("problem.more", notices.size() - shown));
}

void Shell::saveSettings() {
    attempt("problem.write", [&](storage::Notices&) { m_preferences.save(); });
}

} // namespace pothole::ui
