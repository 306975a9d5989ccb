#pragma once

#include "arguments.hpp"
#include "pothole/scenes/game.hpp"
#include "pothole/ui/main_loop.hpp"

namespace pothole::cli {

ui::Overrides overridesOf(const Arguments& arguments);

/// The game in a real window, with real sound.
class GameWindow {
public:
    /// Throws base::Error if there is no display.
    GameWindow(const Arguments& arguments, scenes::Content& content, ui::Preferences preferences);

    scenes::Game& game() { return *m_game; }

    /// One round of the main loop. True if it drew a frame.
    bool turn() { return m_loop.turn(); }

    /// Until the player quits, the system asks the program to end, or the display goes.
    void play();

    /// To standard output, at once. The game goes on if nobody reads it any more.
    void print(std::string_view text) const;

private:
    void finishWithoutDisplay();

    const Arguments& m_arguments;
    std::unique_ptr<platform::SoundDevice> m_sound; // First: opening it must not race with other threads.
    gfx::Renderer m_renderer;
    std::unique_ptr<platform::Window> m_window;
    std::optional<scenes::Game> m_game; // Empty only on the way out without a display.
    ui::MainLoop m_loop;
};

} // namespace pothole::cli
