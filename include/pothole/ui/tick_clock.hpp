#pragma once

#include "pothole/race/kinds.hpp"

namespace pothole::ui {

/// Turns frames of any length into whole ticks, carrying the rest over.
class TickClock {
public:
    int advance(float seconds) {
        m_owed += static_cast<double>(seconds) * race::ticksPerSecond;
        const int ticks = static_cast<int>(m_owed);
        m_owed -= ticks;
        return ticks;
    }

    /// How far the present lies between the last tick and the next.
    float fraction() const { return static_cast<float>(m_owed); }

private:
    double m_owed = 0;
};

} // namespace pothole::ui
