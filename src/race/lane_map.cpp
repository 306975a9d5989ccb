#include "lane_map.hpp"

#include <limits>

namespace pothole::race {
namespace {

constexpr int vergeCost = 110;
constexpr int boosterGain = 320;
constexpr int slipstreamGain = 8;
constexpr int costPerSpeedLost = 600;
constexpr int costPerSpeedLostSquared = 4000; ///< The more is lost, the longer each km/h of it stays lost.
constexpr int costPerSlideTick = 2;
constexpr int cellsPerOffCentreCost = 8;
constexpr int rowsPerMoveCost = 6;

/// A band beside something, and the cost of passing through it.
struct Margin {
    Fixed lanes;
    int cost;
};
constexpr Margin vergeMargin{0.1_fx, vergeCost / 5};
constexpr Margin grazingMargin{0.1_fx, 240}; ///< At most: it costs a quarter of the hit itself.
constexpr Margin damageMargin{0.25_fx, 60};
constexpr Margin rivalMargin{0.7_fx, 90}; ///< Room for either car to slide.
constexpr int mostMarginRows = 6;

constexpr Fixed usableSteering = 0.7_fx; ///< A plan leaves room for the wheel's lag and for error.
constexpr Fixed boosterBite = 0.16_fx;   ///< Aims this far inside a booster's edge.
constexpr Fixed rivalSwerve = 0.3_fx;

int costOf(const Sighting& thing, const Tuning& tuning) {
    if (thing.costsHp) return LaneMap::crashCost;
    const ItemTuning& item = tuning.items[*thing.kind];
    const Fixed lost = 1 - item.speedKept;
    return (lost * costPerSpeedLost + lost * lost * costPerSpeedLostSquared).whole() +
           item.slideTicks * costPerSlideTick;
}

/// From the car to the thing, at the start of a row.
Fixed gapAt(const Sighting& thing, const Forecast& forecast, std::size_t row) {
    return thing.ahead + metresPerTick(thing.speed) * (static_cast<int>(row) * ticksPerRow) -
           forecast[row].ahead;
}

} // namespace

LaneMap::LaneMap(std::span<const Sighting> seen, const Forecast& forecast, const Tuning& tuning) {
    // The middle of the road keeps the most ways open.
    for (int cell = 0; cell < cells; ++cell) {
        m_cost[0][static_cast<std::size_t>(cell)] = std::abs(cell - middleCell) / cellsPerOffCentreCost;
    }
    const Fixed verge = tuning.steering.vergeLane;
    for (const int side : {-1, 1}) {
        paint(0, verge * side, roadEdge * 2 * side, vergeCost);
        paint(0, (verge - vergeMargin.lanes) * side, roadEdge * 2 * side, vergeMargin.cost);
    }
    m_cost.fill(m_cost[0]);

    for (const Sighting& thing : seen) {
        mark(thing, forecast, tuning);
        if (!thing.kind) markSlipstream(thing, forecast, tuning);
    }
    findCheapestWays(forecast);
}

void LaneMap::paint(std::size_t row, Fixed left, Fixed right, int cost) {
    const std::size_t last = cellOf(std::max(left, right));
    for (std::size_t cell = cellOf(std::min(left, right)); cell <= last; ++cell) m_cost[row][cell] += cost;
}

void LaneMap::mark(const Sighting& thing, const Forecast& forecast, const Tuning& tuning) {
    const bool isRival = !thing.kind;
    std::size_t first = mapRows;
    std::size_t last = 0;
    for (std::size_t row = 0; row < mapRows; ++row) {
        // A rival may brake or hit something, the more so the further off the moment is.
        const Fixed doubt = isRival ? 2 + 0.6_fx * static_cast<int>(std::min<std::size_t>(row, 8)) : 0.5_fx;
        const Fixed reach = tuning.car.length + thing.extent.length + doubt;
        const Fixed before = gapAt(thing, forecast, row);
        const Fixed after = gapAt(thing, forecast, row + 1);
        if (std::min(before, after) > reach || std::max(before, after) < -reach) continue;
        first = std::min(first, row);
        last = row;
    }
    if (first == mapRows) return;

    const Fixed width = tuning.car.width + thing.extent.width;
    // A rival's swerve is mostly over in a moment. Braking for all of it would let a weaving car block the
    // bot.
    const Fixed heading = isRival ? approach(thing.lane, thing.headingFor, rivalSwerve) : thing.headingFor;
    const Fixed left = std::min(thing.lane, heading) - width;
    const Fixed right = std::max(thing.lane, heading) + width;
    if (thing.kind == ItemKind::Booster) {
        paint((first + last) / 2, left + boosterBite, right - boosterBite, -boosterGain / 2);
        paint((first + last) / 2, left + boosterBite * 2, right - boosterBite * 2, -boosterGain / 2);
        return;
    }
    const int cost = costOf(thing, tuning);
    const int rows = static_cast<int>(last - first) + 1;
    // Racing side by side for long is no reason to brake.
    const int marginRows = isRival ? rows : std::min(rows, mostMarginRows);
    for (std::size_t row = first; row <= last; ++row) {
        paint(row, left, right, thing.costsHp ? cost / std::min(rows, 2) : cost * 2 / (rows + 1));
        const auto paintMargin = [&](Margin margin) {
            paint(row, left - margin.lanes, right + margin.lanes, margin.cost / marginRows);
        };
        paintMargin({grazingMargin.lanes, std::min(cost / 4, grazingMargin.cost)});
        if (thing.costsHp) paintMargin(damageMargin);
        if (isRival) paintMargin(rivalMargin);
    }
}

void LaneMap::markSlipstream(const Sighting& rival, const Forecast& forecast, const Tuning& tuning) {
    const Fixed width = tuning.slipstream.width - 0.1_fx;
    for (std::size_t row = 0; row < mapRows; ++row) {
        const Fixed gap = gapAt(rival, forecast, row);
        if (gap > tuning.car.length * 4 && gap < tuning.slipstream.length) {
            paint(row, rival.lane - width, rival.lane + width, -slipstreamGain);
        }
    }
}

void LaneMap::findCheapestWays(const Forecast& forecast) {
    m_costFrom.back() = m_cost.back();
    // How many cells the car can cross in a row, with the fractions carried from row to row.
    Fixed leftward = 0.5_fx;
    Fixed rightward = 0.5_fx;
    const auto takeWholeCells = [](Fixed& carried, Fixed lanesPerSecond) {
        carried += lanesPerSecond * (cellsPerLane * ticksPerRow) / ticksPerSecond;
        const int whole = std::clamp(carried.whole(), -middleCell, middleCell);
        carried -= whole;
        return whole;
    };
    for (std::size_t row = mapRows - 1; row-- > 0;) {
        const Handling& handling = forecast[row].handling;
        const Fixed usable =
            lerp(std::min(abs(handling.roadDrift), handling.sideSpeed), handling.sideSpeed, usableSteering);
        const int toLeft = takeWholeCells(leftward, std::min(usable + handling.roadDrift, usable));
        const int toRight = takeWholeCells(rightward, std::min(usable - handling.roadDrift, usable));

        // The next row, continued sideways with its outermost cells, so that the loop needs no bounds.
        std::array<int, cells + 2 * middleCell> next;
        const Row& later = m_costFrom[row + 1];
        std::fill_n(next.begin(), middleCell, later.front());
        std::fill_n(std::ranges::copy(later, next.begin() + middleCell).out, middleCell, later.back());

        Row best;
        best.fill(std::numeric_limits<int>::max());
        for (int move = std::min(-toLeft, toRight); move <= std::max(-toLeft, toRight); ++move) {
            // A move costs a little, and more the later it comes, so that the bot does not dawdle.
            const int effort = std::abs(move) * (1 + static_cast<int>(row) / rowsPerMoveCost);
            const int* const moved = next.data() + middleCell + move;
            for (std::size_t cell = 0; cell < cells; ++cell)
                best[cell] = std::min(best[cell], moved[cell] + effort);
        }
        for (std::size_t cell = 0; cell < cells; ++cell)
            m_costFrom[row][cell] = m_cost[row][cell] + best[cell];
    }
}

} // namespace pothole::race
