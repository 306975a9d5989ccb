#include "drift.hpp"

#include "cornering.hpp"
#include "pothole/base/fixed_math.hpp"

#include <utility>

namespace pothole::race {
namespace {

bool canDrift(const Car& car, const Surface& surface, const Tuning& tuning) {
    return car.speed >= tuning.drift.slowestSpeed && car.slideTicks == 0 && !car.isAirborne() &&
           car.brakeTicks <= tuning.drift.longestBrakeTicks && !isOffRoad(car, surface, tuning);
}

bool hasStraightened(const Drift& drift, Command command, const Surface& surface, const DriftTuning& tuning) {
    const bool roadTurns = sign(surface.curvature) == drift.side;
    return command.steering() == -drift.side || surface.cornerSide != drift.side ||
           drift.looseTicks > (roadTurns || drift.charge == 0 ? tuning.looseTicks : 0);
}

} // namespace

int driftStep(const Drift& drift, const DriftTuning& tuning) {
    return static_cast<int>(std::ranges::count_if(
        tuning.steps, [&](const DriftStep& step) { return drift.charge >= step.degrees; }));
}

void surge(Car& car, Fixed shove, int ticks, Terrain terrain, const Tuning& tuning) {
    car.surgeTicks = std::max(car.surgeTicks, ticks);
    race::shove(car, {shove, tuning.drift.boostFactor, ticks}, terrain, tuning);
}

int updateDrift(Car& car, Command command, const Surface& surface, const Tuning& tuning) {
    const DriftTuning& rule = tuning.drift;
    Drift& drift = car.drift;
    car.brakeTicks = command.brake ? std::min(car.brakeTicks, rule.longestBrakeTicks) + 1 : 0;
    if (!canDrift(car, surface, tuning)) {
        drift = {};
        return 0;
    }
    if (!car.isDrifting()) {
        const bool tapped = car.brakeTicks > 0 && car.brakeTicks <= rule.tapTicks;
        if (tapped && command.steering() == surface.cornerSide) drift.side = surface.cornerSide;
        return 0;
    }
    drift.looseTicks = command.steering() == drift.side ? 0 : drift.looseTicks + 1;
    if (hasStraightened(drift, command, surface, rule)) {
        const auto reached = static_cast<std::size_t>(driftStep(std::exchange(drift, {}), rule));
        if (reached == 0) return 0;
        const DriftStep& step = rule.steps[reached - 1];
        const Fixed stretch = car.model.trait == Trait::LongSurge ? tuning.traits.longSurge : 1;
        surge(car, step.shove, (stretch * step.ticks).whole(), surface.terrainAt(car.side.lane), tuning);
        return static_cast<int>(reached);
    }
    const Fixed turned = progressOf(car, surface) * 180 * abs(surface.curvature) / base::fixedPi;
    drift.charge = std::min(drift.charge + turned, rule.steps.back().degrees);
    return 0;
}

} // namespace pothole::race
