#include "planner.hpp"

#include "lane_map.hpp"

#include <limits>

namespace pothole::race {
namespace {

constexpr std::size_t rowsTriedOut = 4; ///< Played through the real steering; the map judges the rest.
constexpr std::array swerves{0_fx, -0.15_fx, 0.15_fx, -0.4_fx, 0.4_fx, -0.75_fx, 0.75_fx, -1.5_fx, 1.5_fx};
constexpr int resolveBonus = 4; ///< For the line already chosen, so that the bot does not dither.

/// Slowing down is tried only when the way at full speed is this bad.
constexpr int worthSlowingFor = 450;

struct Slowdown {
    Fixed share;
    int cost;
};
constexpr std::array slowdowns{Slowdown{0.8_fx, 280}, Slowdown{0.55_fx, 800}, Slowdown{0.25_fx, 1600}};

/// The road as far as the screen shows it. Beyond that the bot assumes more of the same, except on a circuit,
/// whose map it has.
Surface surfaceSeen(const RaceState& state, const Car& car, Fixed ahead, const Tuning& tuning) {
    return state.road.surfaceAt(car.distance +
                                (state.road.isCircuit() ? ahead : std::min(ahead, tuning.sight.ahead)));
}

Forecast forecastFor(const Situation& situation, std::optional<Fixed> limit) {
    const auto& [state, car, noticed, pace, tuning] = situation;
    Car imagined{.model = {"", car.model.topSpeed, car.model.acceleration, car.model.grip, car.model.trait},
                 .speed = car.speed,
                 .side = {.lane = car.side.lane},
                 .turboTicks = car.turboTicks,
                 .boosterTicks = car.boosterTicks,
                 .slideTicks = car.slideTicks,
                 .inSlipstream = car.inSlipstream,
                 .surgeTicks = car.surgeTicks,
                 .airTicks = car.airTicks};
    Forecast forecast;
    Fixed ahead;
    for (Waypoint& waypoint : forecast) {
        const Fixed speed = imagined.speed;
        const Fixed midway = ahead + metresPerTick(speed) * (ticksPerRow / 2);
        const Surface surface = surfaceSeen(state, car, midway, tuning);
        // It expects to make for the inside of each corner.
        Fixed& lane = imagined.side.lane;
        lane = std::clamp(approach(lane, (surface.edge - 0.7_fx) * surface.cornerSide,
                                   surface.cornerSide == 0 ? 0 : 0.12_fx),
                          -surface.edge + 0.3_fx, surface.edge - 0.3_fx);
        imagined.drift.side = pace.driftsAt(car.distance + midway) ? surface.cornerSide : 0;
        waypoint = {ahead,   speed, handlingOn(imagined, surface, tuning),
                    surface, lane,  pace.limitAt(car.distance + midway)};
        if (imagined.isAirborne()) waypoint.handling.sideSpeed = 0;

        const Fixed top = boostedTopSpeed(imagined, surface.terrain, tuning);
        const Fixed goal = std::min({top, limit.value_or(top), waypoint.cornerLimit.value_or(top)});
        Fixed rate = pull(imagined, speed, top, tuning);
        if (speed > goal)
            rate = goal < top ? tuning.engine.braking * gripOf(imagined, surface.weather, tuning)
                              : tuning.engine.overspeedDrag;
        if (!imagined.isAirborne())
            imagined.speed = approach(speed, goal, rate * ticksPerRow / ticksPerSecond);
        ahead += metresPerTick((speed + imagined.speed) / 2) * ticksPerRow / surface.stretchAt(lane);
        for (int* ticks : {&imagined.turboTicks, &imagined.boosterTicks, &imagined.slideTicks,
                           &imagined.surgeTicks, &imagined.airTicks}) {
            *ticks = std::max(0, *ticks - ticksPerRow);
        }
    }
    return forecast;
}

int costOfLine(Sideways side, Fixed target, const Forecast& forecast, const LaneMap& map) {
    constexpr int ticksPerChoice = 2;
    int cost = 0;
    for (std::size_t row = 0; row < rowsTriedOut; ++row) {
        const Handling& handling = forecast[row].handling;
        const Fixed entered = side.lane;
        for (int tick = 0; tick < ticksPerRow; tick += ticksPerChoice) {
            const int key = steerTowards(side, target, handling);
            for (int held = 0; held < ticksPerChoice; ++held) steer(side, key, handling);
        }
        if (map.takesOffAt(row, side.lane)) return cost + map.costFrom(row, side.lane);
        cost += (map.costAt(row, (entered + side.lane) / 2) + map.costAt(row, side.lane)) / 2;
    }
    // Half a row on, where the car's momentum will have taken it.
    const Fixed momentum =
        (side.speed + side.slide - forecast[rowsTriedOut].handling.roadDrift) * ticksPerRow / ticksPerSecond;
    return cost + (map.costFrom(rowsTriedOut, side.lane + momentum / 2) +
                   map.costFrom(rowsTriedOut + 1, side.lane + momentum * 3 / 2)) /
                      2;
}

Plan planAtPace(const Situation& situation, Fixed lastTarget, std::optional<Fixed> limit) {
    const Car& car = situation.car;
    const Forecast forecast = forecastFor(situation, limit);
    const LaneMap map(situation.noticed, forecast, car, situation.tuning);
    const Fixed barrier = situation.tuning.steering.barrierLane + forecast.front().surface.widening();
    Plan best{lastTarget, limit, costOfLine(car.side, lastTarget, forecast, map) - resolveBonus};
    for (const Fixed swerve : swerves) {
        const Fixed target = std::clamp(car.side.lane + swerve, -barrier, barrier);
        const int cost = costOfLine(car.side, target, forecast, map);
        if (cost < best.cost) best = {target, limit, cost};
    }
    return best;
}

} // namespace

Plan planAhead(const Situation& situation, Fixed lastTarget, std::optional<Fixed> speedLimit) {
    const auto& [state, car, noticed, pace, tuning] = situation;
    Plan best = planAtPace(situation, lastTarget, speedLimit);
    // Never to a standstill, so that a wall across the road is driven through and not waited at.
    const Fixed crawl = terrainTopSpeed(car, state.road.surfaceAt(car.distance).terrain, tuning) / 4;
    for (const Slowdown& slowdown : slowdowns) {
        if (best.cost < std::max(worthSlowingFor, slowdown.cost)) break;
        const Fixed slower = std::max(crawl, car.speed * slowdown.share);
        Plan plan = planAtPace(situation, lastTarget, std::min(slower, speedLimit.value_or(slower)));
        plan.cost += slowdown.cost;
        if (plan.cost < best.cost) best = plan;
    }
    return best;
}

int steerTowards(const Sideways& side, Fixed targetLane, const Handling& handling) {
    constexpr Fixed closeEnough = 0.03_fx;
    constexpr int wheelLagTicks = 7;
    if (handling.changePerTick == 0) return 0;
    if (const auto& cornering = handling.cornering; cornering && cornering->curvature != 0) {
        // The key holds the inside line by itself.
        if ((targetLane - cornering->insideLane) * cornering->insideSide > -closeEnough &&
            abs(targetLane - cornering->insideLane) < 0.3_fx)
            return cornering->insideSide;
    }
    if (const auto& cornering = handling.cornering;
        cornering && cornering->curvature != 0 && side.slide != 0) {
        // A slide goes on until spare grip has taken it away.
        const Fixed recovery =
            std::max(cornering->hold - cornering->demandAt(side.lane), cornering->hold / 20) *
            cornering->tuning->recovery;
        targetLane -= side.slide * abs(side.slide) / (recovery * 2);
    }
    const Fixed crossing = side.speed + side.slide - handling.roadDrift;
    const int ticksToStop = wheelLagTicks + wholeTimes(abs(crossing), handling.changePerTick * 2);
    const Fixed miss = targetLane - side.lane - crossing * ticksToStop / ticksPerSecond;
    return abs(miss) > closeEnough ? sign(miss) : 0;
}

} // namespace pothole::race
