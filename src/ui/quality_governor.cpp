#include "pothole/ui/quality_governor.hpp"

namespace pothole::ui {
namespace {

constexpr int smoothRate = 60;
constexpr float lateness = 1.22F; ///< A screen of 50 Hz is not late.
constexpr float watchSeconds = 2;

} // namespace

void QualityGovernor::noteFrame(float seconds, int frameCap) {
    using storage::Quality;
    const int rate = frameCap > 0 ? std::min(frameCap, smoothRate) : smoothRate;
    ++m_frames;
    m_lateFrames += seconds * static_cast<float>(rate) > lateness ? 1 : 0;
    m_watchedSeconds += seconds;
    if (m_watchedSeconds < watchSeconds) return;

    // By count and not by time, so that one stall changes nothing.
    if (3 * m_lateFrames > m_frames) m_quality = m_quality == Quality::Fine ? Quality::Fast : Quality::Lean;
    *this = QualityGovernor(m_quality);
}

} // namespace pothole::ui
