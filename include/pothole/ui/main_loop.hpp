#pragma once

#include "pothole/gfx/renderer.hpp"
#include "pothole/ui/shell.hpp"

#include <chrono>

namespace pothole::ui {

/// Input, update, draw, wait.
class MainLoop {
public:
    MainLoop(Shell& shell, gfx::Renderer& renderer) : m_shell(shell), m_renderer(renderer) {}

    /// One round. True if it drew a frame.
    bool turn();

private:
    using Clock = std::chrono::steady_clock;

    void drawFrame();
    void saveScreenshot();
    void wait(Clock::duration period);

    Shell& m_shell;
    gfx::Renderer& m_renderer;
    Clock::time_point m_lastTurn = Clock::now();
    Clock::time_point m_lastFrame;
    Clock::time_point m_deadline = Clock::now();
};

} // namespace pothole::ui
