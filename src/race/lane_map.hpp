#pragma once

#include "pothole/race/driving.hpp"
#include "pothole/race/sight.hpp"

#include <array>
#include <span>

namespace pothole::race {

inline constexpr int ticksPerRow = 10;
inline constexpr std::size_t mapRows = 18;

/// Where a bot expects to be at one moment of its plan.
struct Waypoint {
    Fixed ahead;
    Fixed speed;
    Handling handling;
};

/// One waypoint for the start of each row of the map, and one for the end of the last.
using Forecast = std::array<Waypoint, mapRows + 1>;

/// What a bot makes of the next two seconds: a grid of time against position across the road. Each cell
/// holds the cost of being there then, and the least cost of all that can follow from it.
class LaneMap {
public:
    /// Costs are roughly the metres lost, times twenty.
    static constexpr int crashCost = 6000;

    LaneMap(std::span<const Sighting> seen, const Forecast& forecast, const Tuning& tuning);

    int costAt(std::size_t row, Fixed lane) const { return m_cost[row][cellOf(lane)]; }
    int costFrom(std::size_t row, Fixed lane) const { return m_costFrom[row][cellOf(lane)]; }

private:
    static constexpr int cellsPerLane = 10;
    static constexpr int middleCell = 24;
    static constexpr int cells = 2 * middleCell + 1;
    using Row = std::array<int, cells>;

    static std::size_t cellOf(Fixed lane) {
        return static_cast<std::size_t>(
            std::clamp((lane * cellsPerLane + middleCell + 0.5_fx).whole(), 0, cells - 1));
    }

    void paint(std::size_t row, Fixed left, Fixed right, int cost);
    void mark(const Sighting& thing, const Forecast& forecast, const Tuning& tuning);
    void markSlipstream(const Sighting& rival, const Forecast& forecast, const Tuning& tuning);
    void findCheapestWays(const Forecast& forecast);

    std::array<Row, mapRows> m_cost;
    std::array<Row, mapRows> m_costFrom;
};

} // namespace pothole::race
