#include "pothole/ui/main_loop.hpp"

#include "pothole/base/dates.hpp"
#include "pothole/base/text.hpp"

#include <thread>

namespace pothole::ui {
namespace {

using namespace std::chrono_literals;

/// A longer gap is a stall or a sleeping laptop, and is not played.
constexpr float longestStep = 0.25F;
constexpr auto idlePeriod = 25ms;

/// Nothing tells us when the window has been uncovered, so even a still picture is redrawn now and then.
constexpr auto idleRedraw = 3s;

} // namespace

bool MainLoop::turn() {
    for (const platform::InputEvent& event : m_shell.window().takeEvents()) m_shell.handle(event);
    const Clock::time_point now = Clock::now();
    const float seconds = std::min(std::chrono::duration<float>(now - m_lastTurn).count(), longestStep);
    if (std::exchange(m_lastTurn, now) == m_lastFrame) m_shell.noteFrame(seconds);
    m_shell.update(seconds);
    if (!m_shell.isRunning()) return false;

    if (!m_shell.wantsFrame() && now - m_lastFrame < idleRedraw) {
        wait(idlePeriod);
        return false;
    }
    m_lastFrame = now;
    drawFrame();
    if (const int cap = m_shell.frameCap(); cap > 0) wait(Clock::duration(1s) / cap);
    return true;
}

void MainLoop::drawFrame() {
    m_renderer.draw(m_shell.draw(), m_shell.window());
    if (m_shell.takeScreenshotRequest()) saveScreenshot();
    m_shell.window().present();
}

void MainLoop::saveScreenshot() {
    std::filesystem::path file;
    std::error_code unreadable;
    for (int number = 1; file.empty() || exists(file, unreadable); ++number) {
        file = m_shell.dataFolder().screenshots() / fmt::format("{}-{:03}.png", base::today(), number);
    }
    if (m_shell.attempt("problem.write",
                        [&](storage::Notices&) { platform::writePng(file, m_shell.window().capture()); })) {
        m_shell.toasts.tell(m_shell.text("screenshot.saved", base::pathText(file)));
    }
}

void MainLoop::wait(Clock::duration period) {
    // To an absolute deadline, so that oversleeping does not add up. A late frame is made up only in part.
    m_deadline = std::max(m_deadline + period, Clock::now() - period / 4);
    std::this_thread::sleep_until(m_deadline);
}

} // namespace pothole::ui
