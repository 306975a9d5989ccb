#include "lane_map.hpp"

#include "traits.hpp"

#include <limits>
#include <utility>

namespace pothole::race {
namespace {

constexpr int vergeCost = 110;
constexpr int circuitVergeCost = 220;
constexpr int islandCost = 400;
constexpr int costPerMetreOfLine = 14; ///< Less than a metre lost, because a wider line can be taken faster.
constexpr int costPerShareSlowed = 130;
constexpr int circuitHitFactor = 2;    ///< A hit there also spills the drift and ends the boost.
constexpr int circuitMoveCost = 2;     ///< For each cell: crossing the road there costs distance.
constexpr int bumpCost = 70;           ///< For each row in which two cars would touch.
constexpr int bumpCostPerClosing = 5;  ///< And for each km/h between them.
constexpr Fixed roomToLeave = 0.14_fx; ///< Lanes.
constexpr std::size_t rowsOfCourtesy = 4;
constexpr int crowdingCost = 14;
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

bool isPlainLike(const Surface& one, const Surface& other) {
    const auto isPlain = [](const Surface& surface) {
        return surface.curvature == 0 && !surface.island && !surface.water;
    };
    return isPlain(one) && isPlain(other) && one.edge == other.edge;
}

/// Lanes per second that a plan may count on, to the left and to the right.
std::pair<Fixed, Fixed> sidewaysReach(const Waypoint& waypoint) {
    const Handling& handling = waypoint.handling;
    const Fixed usable =
        lerp(std::min(abs(handling.roadDrift), handling.sideSpeed), handling.sideSpeed, usableSteering);
    std::pair reach{std::min(usable + handling.roadDrift, usable),
                    std::min(usable - handling.roadDrift, usable)};
    if (const auto& cornering = handling.cornering; cornering && cornering->curvature != 0) {
        (cornering->curvature < 0 ? reach.first : reach.second) *= cornering->steeringLeftAt(waypoint.lane);
    }
    return reach;
}

/// From the car to the thing, at the start of a row.
Fixed gapAt(const Sighting& thing, const Forecast& forecast, std::size_t row) {
    return thing.ahead + metresPerTick(thing.speed) * (static_cast<int>(row) * ticksPerRow) -
           forecast[row].ahead;
}

} // namespace

LaneMap::LaneMap(std::span<const Sighting> seen, const Forecast& forecast, const Car& car,
                 const Tuning& tuning)
    : m_model(car.model) {
    const auto edgeOf = [](const Waypoint& waypoint) { return waypoint.surface.edge; };
    m_middleCell =
        (edgeOf(*std::ranges::max_element(forecast, {}, edgeOf)) * cellsPerLane).whole() + cellsBeyondEdge;
    for (std::size_t row = 0; row < mapRows; ++row) {
        if (row > 0 && isPlainLike(forecast[row].surface, forecast[row - 1].surface)) {
            m_cost[row] = m_cost[row - 1];
        } else {
            paintRoad(row, forecast[row], tuning);
        }
    }
    for (const Sighting& thing : seen) {
        if (!thing.kind && !thing.costsHp) {
            markPackRival(thing, forecast, tuning);
            continue;
        }
        mark(thing, forecast, tuning);
        if (!thing.kind) markSlipstream(thing, forecast, tuning);
    }
    for (std::size_t row = 0; std::cmp_less(row, car.airTicks / ticksPerRow) && row < mapRows; ++row)
        m_cost[row].fill(0);
    findCheapestWays(forecast, tuning);
}

void LaneMap::paintRoad(std::size_t row, const Waypoint& waypoint, const Tuning& tuning) {
    const Surface& surface = waypoint.surface;
    const Fixed metres = metresPerTick(waypoint.speed) * ticksPerRow;
    const Fixed verge = vergeLaneOf(surface, tuning);
    // The middle of the road keeps the most ways open, and the inside of a corner is shorter.
    const Fixed perCellOutwards = metres * surface.curvature * laneWidth * costPerMetreOfLine / cellsPerLane;
    const int insideCell = (verge * cellsPerLane).whole() * sign(surface.curvature);
    for (std::size_t cell = 0; cell < cellCount(); ++cell) {
        const int aside = static_cast<int>(cell) - m_middleCell;
        m_cost[row][cell] = std::abs(aside) / cellsPerOffCentreCost +
                            std::max(0, (perCellOutwards * (insideCell - aside)).whole());
    }
    for (const int side : {-1, 1}) {
        paint(row, verge * side, mostLanes * side, surface.onCircuit ? circuitVergeCost : vergeCost);
        paint(row, (verge - vergeMargin.lanes) * side, mostLanes * side, vergeMargin.cost);
    }
    const auto costOfSlowing = [&](Fixed share) { return ((1 - share) * costPerShareSlowed).whole(); };
    if (surface.water && mindsWater(m_model))
        paint(row, surface.water->left(), surface.water->right(), costOfSlowing(tuning.water.topSpeedShare));
    if (!surface.island) return;
    const Island& island = *surface.island;
    const Fixed reach = island.strip.width / 2 + tuning.car.width;
    paint(row, island.strip.lane - reach, island.strip.lane + reach, islandCost);
    paint(row, island.strip.lane - reach - vergeMargin.lanes, island.strip.lane + reach + vergeMargin.lanes,
          vergeMargin.cost);
    if (!island.roughSide) return;
    const Fixed share = onTerrain(m_model, tuning.terrainSpeed[island.roughTerrain], tuning) /
                        onTerrain(m_model, tuning.terrainSpeed[surface.terrain], tuning);
    paint(row, island.strip.lane, mostLanes * signOf(*island.roughSide),
          costOfSlowing(std::min(share, Fixed(1))));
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
    if (thing.kind == ItemKind::Ramp) {
        m_ramps[first] = Strip{thing.lane, (width - boosterBite) * 2};
        return;
    }
    const int cost = costOf(thing, tuning) *
                     (forecast[first].surface.onCircuit && !thing.costsHp && !shrugsOff(m_model, *thing.kind)
                          ? circuitHitFactor
                          : 1);
    const int rows = static_cast<int>(last - first) + 1;
    // Racing side by side for long is no reason to brake.
    const int marginRows = isRival ? rows : std::min(rows, mostMarginRows);
    for (std::size_t row = first; row <= last; ++row) {
        const auto crossedBy = [&](std::size_t rowsOn) {
            return thing.crossingSpeed * (static_cast<int>(rowsOn) * ticksPerRow) / ticksPerSecond;
        };
        const Fixed from = left + std::min(crossedBy(row), crossedBy(row + 1));
        const Fixed to = right + std::max(crossedBy(row), crossedBy(row + 1));
        paint(row, from, to, thing.costsHp ? cost / std::min(rows, 2) : cost * 2 / (rows + 1));
        const auto paintMargin = [&](Margin margin) {
            paint(row, from - margin.lanes, to + margin.lanes, margin.cost / marginRows);
        };
        paintMargin({grazingMargin.lanes, std::min(cost / 4, grazingMargin.cost)});
        if (thing.costsHp) paintMargin(damageMargin);
        if (isRival) paintMargin(rivalMargin);
    }
}

/// Where cars only bump, a rival is worth running close to. It is expected to slow for the corners as the bot
/// does.
void LaneMap::markPackRival(const Sighting& rival, const Forecast& forecast, const Tuning& tuning) {
    const Fixed heading = approach(rival.lane, rival.headingFor, rivalSwerve);
    const Fixed left = std::min(rival.lane, heading) - tuning.car.width * 2;
    const Fixed right = std::max(rival.lane, heading) + tuning.car.width * 2;
    Fixed at = rival.ahead;
    std::size_t passed = 0;
    for (std::size_t row = 0; row < mapRows; ++row) {
        while (passed < mapRows && forecast[passed + 1].ahead <= at) ++passed;
        const Waypoint& there = forecast[passed];
        const Fixed speed = std::min(rival.speed, there.cornerLimit.value_or(rival.speed));
        const Fixed gap = (at - forecast[row].ahead) * there.surface.stretchAt(there.lane);
        at += metresPerTick(speed) * ticksPerRow / there.surface.stretchAt(there.lane);

        const Fixed closing = std::max(forecast[row].speed - speed, Fixed(0));
        if (abs(gap) < tuning.car.length * 2 + 1 + metresPerTick(closing) * ticksPerRow) {
            // One that is behind has to look out for itself, unless it is already alongside.
            if (rival.ahead < -tuning.car.length * 2 && row > rowsOfCourtesy) return;
            paint(row, left, right, bumpCost + (closing * bumpCostPerClosing).whole());
            paint(row, left - roomToLeave, right + roomToLeave, crowdingCost);
        } else if (gap > 0 && gap < tuning.slipstream.length && there.surface.curvature == 0) {
            const Fixed width = tuning.slipstream.width - 0.1_fx;
            paint(row, rival.lane - width, rival.lane + width, -slipstreamGain);
        }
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

void LaneMap::findCheapestWays(const Forecast& forecast, const Tuning& tuning) {
    m_costFrom.back() = m_cost.back();
    // How many cells the car can cross in a row, with the fractions carried from row to row.
    Fixed leftward = 0.5_fx;
    Fixed rightward = 0.5_fx;
    const auto takeWholeCells = [this](Fixed& carried, Fixed lanesPerSecond) {
        carried += lanesPerSecond * (cellsPerLane * ticksPerRow) / ticksPerSecond;
        const int whole = std::clamp(carried.whole(), -m_middleCell, m_middleCell);
        carried -= whole;
        return whole;
    };
    for (std::size_t row = mapRows - 1; row-- > 0;) {
        const auto [leftReach, rightReach] = sidewaysReach(forecast[row]);
        const int toLeft = takeWholeCells(leftward, leftReach);
        const int toRight = takeWholeCells(rightward, rightReach);

        // The next row, continued sideways with its outermost cells, so that the loop needs no bounds.
        std::array<int, std::tuple_size_v<Row> + std::size_t{2} * mostCellsAside> next;
        const std::span<const int> later(m_costFrom[row + 1].data(), cellCount());
        std::fill_n(next.begin(), m_middleCell, later.front());
        std::fill_n(std::ranges::copy(later, next.begin() + m_middleCell).out, m_middleCell, later.back());

        // A move costs a little, and more the later it comes, so that the bot does not dawdle.
        const int moveCost = 1 + static_cast<int>(row) / rowsPerMoveCost +
                             (forecast[row].surface.onCircuit ? circuitMoveCost : 0);
        Row best;
        best.fill(std::numeric_limits<int>::max());
        for (int move = std::min(-toLeft, toRight); move <= std::max(-toLeft, toRight); ++move) {
            const int effort = std::abs(move) * moveCost;
            const int* const moved = next.data() + m_middleCell + move;
            for (std::size_t cell = 0; cell < later.size(); ++cell)
                best[cell] = std::min(best[cell], moved[cell] + effort);
        }
        for (std::size_t cell = 0; cell < later.size(); ++cell)
            m_costFrom[row][cell] = m_cost[row][cell] + best[cell];
        if (!m_ramps[row]) continue;
        // From a ramp there is one way on: straight through the air.
        const auto flightRows =
            static_cast<std::size_t>((forecast[row].speed * tuning.jump.ticksPerSpeed).whole() / ticksPerRow);
        const Row& landing = m_costFrom[std::min(row + flightRows + 1, mapRows - 1)];
        for (std::size_t cell = cellOf(m_ramps[row]->left()); cell <= cellOf(m_ramps[row]->right()); ++cell)
            m_costFrom[row][cell] = m_cost[row][cell] + landing[cell];
    }
}

} // namespace pothole::race
