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
    Surface surface;
    Fixed lane;
    std::optional<Fixed> cornerLimit;
};

/// One waypoint for the start of each row of the map, and one for the end of the last.
using Forecast = std::array<Waypoint, mapRows + 1>;

/// What a bot makes of the next two seconds: a grid of time against position across the road. Each cell
/// holds the cost of being there then, and the least cost of all that can follow from it.
class LaneMap {
public:
    /// Costs are roughly the metres lost, times twenty.
    static constexpr int crashCost = 6000;

    LaneMap(std::span<const Sighting> seen, const Forecast& forecast, const Car& car, const Tuning& tuning);

    bool takesOffAt(std::size_t row, Fixed lane) const { return m_ramps[row] && m_ramps[row]->holds(lane); }
    int costAt(std::size_t row, Fixed lane) const { return m_cost[row][cellOf(lane)]; }
    int costFrom(std::size_t row, Fixed lane) const { return m_costFrom[row][cellOf(lane)]; }

private:
    static constexpr int cellsPerLane = 10;
    static constexpr int cellsBeyondEdge = 4;
    static constexpr int mostCellsAside = mostLanes * cellsPerLane / 2 + cellsBeyondEdge;
    using Row = std::array<int, 2 * mostCellsAside + 1>;

    std::size_t cellOf(Fixed lane) const {
        return static_cast<std::size_t>(
            std::clamp((lane * cellsPerLane + m_middleCell + 0.5_fx).whole(), 0, 2 * m_middleCell));
    }
    std::size_t cellCount() const { return static_cast<std::size_t>(m_middleCell) * 2 + 1; }

    void paint(std::size_t row, Fixed left, Fixed right, int cost);
    void paintRoad(std::size_t row, const Waypoint& waypoint, const Tuning& tuning);
    void mark(const Sighting& thing, const Forecast& forecast, const Tuning& tuning);
    void markPackRival(const Sighting& rival, const Forecast& forecast, const Tuning& tuning);
    void markSlipstream(const Sighting& rival, const Forecast& forecast, const Tuning& tuning);
    void findCheapestWays(const Forecast& forecast, const Tuning& tuning);

    const CarModel& m_model;
    int m_middleCell;
    std::array<std::optional<Strip>, mapRows> m_ramps;
    std::array<Row, mapRows> m_cost;
    std::array<Row, mapRows> m_costFrom;
};

} // namespace pothole::race
