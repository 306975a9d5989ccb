#include "game_window.hpp"

#include "platform/display.hpp"
#include "pothole/base/os.hpp"

#include <cerrno>
#include <csignal>

namespace pothole::cli {
namespace {

volatile std::sig_atomic_t askedToEnd = 0;

/// Starts on the pictures of the first frame, which are read while the window opens.
gfx::Renderer primedRenderer(const gfx::Atlas& atlas, const platform::DisplayMode& mode) {
    gfx::Renderer renderer;
    for (const char* sprite : {"heart", "road_asphalt"}) {
        renderer.prefetch(*atlas[sprite].page, mode.fullscreen || gfx::wantsDoubledPages(mode.size));
    }
    return renderer;
}

platform::DisplayMode fittedMode(ui::Preferences& preferences) {
    preferences.fitWindow(platform::largestWindowSize());
    return preferences.displayMode();
}

} // namespace

ui::Overrides overridesOf(const Arguments& arguments) {
    ui::Overrides overrides{.language = arguments.language(),
                            .fullscreen = arguments.has("--fullscreen"),
                            .frameCap = arguments.frameCap()};
    if (const auto size = arguments.windowSize()) overrides.size = {size->first, size->second};
    return overrides;
}

GameWindow::GameWindow(const Arguments& arguments, scenes::Content& content, ui::Preferences preferences)
    : m_arguments(arguments), m_sound(platform::openSoundDevice(arguments.has("--mute"))),
      m_renderer(primedRenderer(content.resources.atlas, fittedMode(preferences))),
      m_window(platform::openWindow("Pothole Rally", preferences.displayMode())),
      m_game(std::in_place, content, std::move(preferences), *m_window, *m_sound),
      m_loop(m_game->shell, m_renderer) {
    base::os::surviveBrokenPipes();
    m_window->setIcon(platform::readImage(arguments.assetFolder() / "icon.png"));
    if (!arguments.has("--log-screens")) return;
    ui::Shell& shell = m_game->shell;
    shell.onSceneChange = [this](std::string_view name) { print(fmt::format("screen {}\n", name)); };
    shell.onSceneChange(shell.scenes.top().name());
}

void GameWindow::play() {
    // These close the window properly, autosave and all.
    base::os::onRequestToEnd([](int /*signal*/) { askedToEnd = 1; });
    const platform::DisplayLossHandler handler([this] { finishWithoutDisplay(); });
    ui::Shell& shell = m_game->shell;
    while (shell.isRunning()) {
        if (askedToEnd != 0) shell.handle(platform::CloseEvent{});
        turn();
    }
    m_arguments.warn(shell.toasts.unseenProblems());
}

void GameWindow::print(std::string_view text) const {
    std::ostream& out = m_arguments.out();
    errno = 0;
    if (!(out << text << std::flush) && errno == EPIPE) out.clear();
}

void GameWindow::finishWithoutDisplay() {
    ui::Shell& shell = m_game->shell;
    while (shell.isRunning()) shell.handle(platform::CloseEvent{});
    m_arguments.warn(shell.toasts.unseenProblems());
    m_game.reset(); // Waits for whatever is still being written.
}

} // namespace pothole::cli
