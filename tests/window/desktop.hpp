#pragma once

#include "../cli/command_line.hpp"
#include "pothole/platform/image.hpp"

#include <functional>

namespace pothole::test {

/// A fresh X server with the real game on it. Everything waits for a sign from the game, never for a time.
class Desktop : public CommandLine {
public:
    /// `serverOptions` are more for Xvfb.
    explicit Desktop(const Arguments& serverOptions = {});
    ~Desktop();
    Desktop(const Desktop&) = delete;
    Desktop& operator=(const Desktop&) = delete;

    /// Needed for closing a window, and for full screen.
    void startWindowManager();
    void stopServer();
    const std::string& display() const { return m_display; }

    /// A small, slow window, on a machine without a sound device. OpenAL's driver "null" plays to nowhere.
    Process& launch(Arguments arguments, const std::filesystem::path& program = programPath(),
                    const std::string& soundDriver = "none");
    /// Set before `launch`: it draws as it would with a graphics card.
    bool drawsWithOpenGl = false;
    /// Set before `launch`: it chooses its own size.
    bool choosesSize = false;
    /// Set before `launch`: more for its environment.
    Process::Environment environment;
    Process& game() { return *m_game; }

    /// Runs a program on this display, and returns what it printed.
    std::string tool(const std::string& program, const Arguments& arguments) const;
    void xdotool(const Arguments& arguments) const { tool("xdotool", arguments); }

    /// The next screen that comes up must be this one.
    void expect(std::string_view screen);
    void press(const std::string& key, std::string_view thenScreen);

    /// Presses F12, and returns the picture. Any key pressed before has been handled by then.
    platform::Image screenshot() const;

    /// Asks again and again, and fails the test only after a long time.
    static void waitUntil(std::string_view what, const std::function<bool()>& isSo);

private:
    Process m_server;
    std::string m_display;
    std::optional<Process> m_windowManager;
    std::optional<Process> m_game;
};

} // namespace pothole::test
