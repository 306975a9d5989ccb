#pragma once

#include <algorithm>
#include <cmath>

namespace pothole::scenes {

/// Three beats before the green light, and one more while "GO" fades.
class Countdown {
public:
    static constexpr float beats = 3;
    static constexpr float startBeatSeconds = 0.8F;
    static constexpr float resumeBeatSeconds = 0.35F;

    /// What one frame brought.
    struct Step {
        float waitingSeconds = 0; ///< The part of the frame before the green light.
        bool beat = false;        ///< A beat has begun, or the light has turned green.
    };

    void start(float beatSeconds) {
        m_beatSeconds = beatSeconds;
        m_beatsLeft = beats;
    }
    void skip() { m_beatsLeft = -1; }

    Step advance(float seconds) {
        const float before = m_beatsLeft;
        m_beatsLeft = std::max(-1.F, before - seconds / m_beatSeconds);
        return {std::clamp(before * m_beatSeconds, 0.F, seconds),
                before > 0 && std::ceil(m_beatsLeft) < std::ceil(before)};
    }

    bool isWaiting() const { return m_beatsLeft > 0; }
    /// From 3 down to 0, and on to -1.
    float beatsLeft() const { return m_beatsLeft; }
    /// How many of the gantry's five red lights are on while it waits.
    int redLights() const { return std::min(5, static_cast<int>((beats - m_beatsLeft) * 2) + 1); }

private:
    float m_beatsLeft = beats;
    float m_beatSeconds = startBeatSeconds;
};

} // namespace pothole::scenes
