#pragma once

#include "session/race_session.hpp"

namespace pothole::online {

/// Keeps each car where it was shown when a correction comes, and lets it glide to where it is.
class Easing {
public:
    /// Call once a tick.
    void follow(const std::array<session::Correction, race::maxCars>& corrections) {
        constexpr base::Fixed keptShare = base::Fixed(88) / 100;
        constexpr base::Fixed tooFarToGlide = 60;
        for (std::size_t seat = 0; seat < race::maxCars; ++seat) {
            session::Correction& lag = m_lags[seat];
            lag.distance = (lag.distance - corrections[seat].distance) * keptShare;
            lag.lane = (lag.lane - corrections[seat].lane) * keptShare;
            if (abs(lag.distance) > tooFarToGlide) lag = {};
        }
    }

    void applyTo(race::RaceState& shown) const {
        for (std::size_t seat = 0; seat < shown.cars.size(); ++seat) {
            shown.cars[seat].distance += m_lags[seat].distance;
            shown.cars[seat].side.lane += m_lags[seat].lane;
        }
    }

private:
    std::array<session::Correction, race::maxCars> m_lags;
};

} // namespace pothole::online
