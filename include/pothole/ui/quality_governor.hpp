#pragma once

#include "pothole/storage/settings.hpp"

namespace pothole::ui {

/// Chooses the quality for Quality::Automatic: the best at which frames come in time. It only ever steps
/// down, so that the picture does not flicker between two.
class QualityGovernor {
public:
    explicit QualityGovernor(storage::Quality first) : m_quality(first) {}

    storage::Quality quality() const { return m_quality; }

    /// `seconds` since the frame before. `frameCap` is 0 for none.
    void noteFrame(float seconds, int frameCap);

private:
    storage::Quality m_quality;
    float m_watchedSeconds = 0;
    int m_frames = 0;
    int m_lateFrames = 0;
};

} // namespace pothole::ui
