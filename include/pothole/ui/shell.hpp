#pragma once

#include "pothole/audio/mixer.hpp"
#include "pothole/base/error.hpp"
#include "pothole/base/translator.hpp"
#include "pothole/gfx/atlas.hpp"
#include "pothole/ui/controls.hpp"
#include "pothole/ui/preferences.hpp"
#include "pothole/ui/quality_governor.hpp"
#include "pothole/ui/scene_stack.hpp"
#include "pothole/ui/toasts.hpp"
#include "pothole/ui/work_queue.hpp"

namespace pothole::ui {

/// What is loaded before there is a window, so that a missing file is reported without one flashing up.
struct Resources {
    explicit Resources(const std::filesystem::path& assetFolder)
        : folder(assetFolder), atlas(assetFolder / "atlas"), typeface(assetFolder / "fonts" / "game.ttf") {}

    std::filesystem::path folder;
    gfx::Atlas atlas;
    gfx::Typeface typeface;
};

/// What every screen stands on, whatever the game: it turns device events into actions for the top scene,
/// and offers words, sound and settings. It runs just as well on a fake window.
class Shell {
public:
    Shell(Resources& resources, Preferences preferences, platform::Window& window,
          platform::SoundDevice& sound);

    void handle(const platform::InputEvent& event);
    void update(float seconds);
    const gfx::Canvas& draw();

    /// False once the last scene has gone.
    bool isRunning() const { return !scenes.isEmpty(); }
    /// Whether the picture may have changed.
    bool wantsFrame() const;
    /// Unless a scene objects.
    void quit();

    /// Applies the stack's changes. Needed only after pushing from outside a scene.
    void settle();

    storage::Settings& settings() { return m_preferences.current; }
    const storage::Settings& settings() const { return m_preferences.current; }
    const storage::DataFolder& dataFolder() const { return m_preferences.folder(); }
    /// Makes changed settings take effect. They are written when the screen changes.
    void applySettings();
    /// Resolves Quality::Automatic.
    storage::Quality quality() const;
    bool drawsFinely() const { return quality() == storage::Quality::Fine; }
    /// Tells it how long a frame took to come, after the one before.
    void noteFrame(float seconds);
    /// 0 for none.
    int frameCap() const;

    /// Shakes this player's pad, as hard as their setting allows.
    void rumble(std::size_t player, std::size_t players, platform::Rumble rumble);

    platform::Window& window() const { return m_window; }
    const Resources& resources() const { return m_resources; }
    const gfx::Atlas& atlas() const { return m_resources.atlas; }
    gfx::Canvas& canvas() { return m_canvas; }

    /// Runs an operation, which is given a list for notices, and shows them. If it fails, its error is shown
    /// inside the string of `failureKey`: errors are in English, and that says in the player's words what
    /// failed.
    bool attempt(std::string_view failureKey, const std::function<void(storage::Notices&)>& operation);

    /// The same on the writing queue. `then` hears on this thread whether it worked. With an empty
    /// `failureKey` a failure is not shown.
    void attemptLater(std::string failureKey, std::function<void(storage::Notices&)> operation,
                      std::function<void(bool)> then = {});

    /// True once, after the screenshot key.
    bool takeScreenshotRequest() { return std::exchange(m_screenshotWanted, false); }

    std::function<void(std::string_view sceneName)> onSceneChange;

private:
    void handleWindowEvent(const platform::InputEvent& event);
    bool handleShortcut(const platform::KeyEvent& key);
    std::optional<PointerEvent> pointerEventOf(const platform::InputEvent& event);
    void dispatch(const PointerEvent& pointer);
    void turnWheel(float notches);
    void showOrHidePointer();
    void drawScreen();
    std::vector<Obstacle> drawScreenNotingObstacles();
    void saveSettings();
    void showNotices(const storage::Notices& notices);

    Resources& m_resources;
    Preferences m_preferences;
    platform::Window& m_window;
    gfx::Canvas m_canvas;
    bool m_softwareRenderer;
    QualityGovernor m_governor;
    bool m_fullscreen = false;
    bool m_focused = true;
    bool m_screenshotWanted = false;
    float m_sinceInput = 0;
    gfx::Vec2 m_pointer;
    float m_sincePointer = 0;
    float m_partOfNotch = 0;

public:
    base::Translator text;
    audio::Mixer mixer;
    Controls controls;
    Toasts toasts;
    WorkQueue reading; ///< Apart from the writing, so that a big file never holds up a save.
    WorkQueue writing;
    SceneStack scenes; // Last, so that scenes go before anything they use.
};

} // namespace pothole::ui
