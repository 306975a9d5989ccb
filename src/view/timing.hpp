#pragma once

#include "pothole/race/state.hpp"

namespace pothole::view {

/// When each car passed each of the timing points along the road, from which come the gaps between them.
class Timing {
public:
    /// In a race that is resumed, each car is taken to have come this far at an even pace.
    explicit Timing(const race::RaceState& state);

    void afterTick(const race::RaceState& state);

    /// How many ticks after `ahead` the car `behind` passed its latest point, or longer if it is overdue at
    /// the next. None before both have passed the first.
    std::optional<int> gap(std::size_t ahead, std::size_t behind) const;

    /// For each seat in `order`, its gap to the seat `datum`. Cars are timed at different points, so a gap is
    /// held to at least that of the car before it, counting outward from `datum`.
    std::vector<std::optional<int>> gapsTo(std::size_t datum, const std::vector<std::size_t>& order) const;

private:
    std::vector<std::vector<int>> m_ticks; // By seat, then by point.
    int m_now;
};

/// Once the winner is home in a race of several players, until the rest are placed by distance.
std::optional<int> ticksToClose(const race::RaceState& state, const race::PackTuning& tuning);

} // namespace pothole::view
