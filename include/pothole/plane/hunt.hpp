#pragma once

#include "pothole/plane/grid.hpp"

#include <optional>

namespace pothole::plane {

struct Shot {
    Cell cell;
    bool hit = false;

    bool operator==(const Shot&) const = default;
};

/// One hunter against one map.
class Hunt {
public:
    explicit Hunt(Map map);

    /// A shot outside the map, or after the last hit, is ignored. One at a burnt cell is a miss.
    std::optional<Shot> shoot(Cell cell);

    const Map& map() const { return m_map; }
    const Chart& chart() const { return m_chart; }

    /// True for a cell of the plane that has not been hit.
    bool isIntact(Cell cell) const;

    int shots() const { return m_shots; }
    int hits() const { return m_chart.count(Mark::Hit); }
    int cellsLeft() const { return m_map.count(Content::Plane) - hits(); }
    bool isOver() const { return cellsLeft() == 0; }

    /// Rounded to the nearest; 0 before the first shot.
    int accuracyPercent() const;

private:
    Map m_map;
    Chart m_chart;
    int m_shots = 0;
};

} // namespace pothole::plane
