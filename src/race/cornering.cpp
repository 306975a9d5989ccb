#include "cornering.hpp"

#include "pothole/base/fixed_math.hpp"
#include "traits.hpp"

// A car's sideways movement on a circuit has two parts. Steering moves it across the road and stops when the
// key is let go, as on the open road. The slide is what is left of going straight on while the road turns: it
// builds whenever the tyres give less than the corner demands, and dies away when they have grip to spare.
namespace pothole::race {
namespace {

constexpr Fixed leastProgress = 0.7_fx; ///< Of its speed, however sideways a car is going.
constexpr Fixed fullSquealLoad = 1.15_fx;

Fixed holdOf(const Car& car, const Surface& surface, const Tuning& tuning) {
    const Fixed lane = car.side.lane;
    Fixed grip = cornerGrip(car.model, surface.terrainAt(lane), surface.weather, tuning);
    if (car.isDrifting()) grip *= tuning.drift.gripFactor;
    if (car.slideTicks > 0) grip *= lerp(tuning.steering.slideGrip, 1, 0.5_fx);
    if (surface.isFloodedAt(lane) && mindsWater(car.model)) grip *= tuning.water.gripFactor;
    // Only on the inside, where it would be a short cut. A car that has run wide is slow, and needs its grip.
    if (isOffRoad(car, surface, tuning) && sign(lane) == sign(surface.curvature))
        grip *= tuning.corners.vergeGrip;
    return grip / laneWidth;
}

/// The inside verge, or the island if that comes first.
Fixed insideLaneOf(const Car& car, const Surface& surface, const Tuning& tuning) {
    const int inside = surface.cornerSide;
    const Fixed margin = tuning.corners.insideMargin;
    if (surface.island && sign(surface.island->strip.lane - car.side.lane) == inside) {
        const Strip& island = surface.island->strip;
        return island.lane - (island.width / 2 + tuning.car.width + margin) * inside;
    }
    return (vergeLaneOf(surface, tuning) - margin) * inside;
}

void updateSlide(Sideways& side, const Cornering& cornering) {
    const int inward = sign(cornering.curvature);
    const Fixed spare = cornering.hold * biteOf(side, cornering) - cornering.demandAt(side.lane);
    if (spare < 0) side.slide += spare * inward / ticksPerSecond;
    if (side.slide == 0) return;
    const Fixed recovering = side.slide * inward > 0 ? cornering.hold : std::max(spare, Fixed(0));
    side.slide = approach(side.slide, 0, recovering * cornering.tuning->recovery / ticksPerSecond);
    side.slide = std::clamp(side.slide, -cornering.fastestSlide, cornering.fastestSlide);
}

} // namespace

Fixed cornerGrip(const CarModel& model, Terrain terrain, Weather weather, const Tuning& tuning) {
    const CornerTuning& corners = tuning.corners;
    const Fixed own = lerp(1, model.grip, corners.modelShare) *
                      (model.trait == Trait::TightTurns ? tuning.traits.tightTurnsGrip : 1);
    return corners.grip * own * onTerrain(model, corners.terrainGrip[terrain], tuning) *
           weatherGripOf(model, weather, tuning);
}

Fixed cornerSpeed(Fixed grip, Fixed radius) {
    return base::squareRoot(grip * std::min(radius, Fixed(10'000))) * 36 / 10;
}

Cornering corneringOf(const Car& car, const Surface& surface, const Tuning& tuning) {
    const Fixed speed = metresPerSecond(car.speed);
    return {.tuning = &tuning.corners,
            .curvature = surface.curvature,
            .demand = speed * speed * abs(surface.curvature) / laneWidth,
            .hold = holdOf(car, surface, tuning),
            .fastestSlide = speed * tuning.corners.slideShare / laneWidth,
            .insideSide = surface.cornerSide,
            .insideLane = insideLaneOf(car, surface, tuning)};
}

Fixed biteOf(const Sideways& side, const Cornering& cornering) {
    if (cornering.curvature == 0) return 1;
    const Fixed inwards = side.wheel * sign(cornering.curvature);
    const Fixed full = cornering.tuning->fullBiteWheel;
    return inwards >= full ? 1 : std::max(inwards, Fixed(0)) / full;
}

Fixed tractionOf(const Sideways& side, const Cornering& cornering) {
    const CornerTuning& tuning = *cornering.tuning;
    const Fixed load = cornering.loadAt(side.lane) * biteOf(side, cornering);
    return std::clamp((tuning.noPullLoad - load) / (tuning.noPullLoad - tuning.fullPullLoad), Fixed(0),
                      Fixed(1));
}

Fixed squeal(const Car& car, const Surface& surface, const Tuning& tuning) {
    if (surface.curvature == 0 || car.isAirborne()) return 0;
    const Cornering cornering = corneringOf(car, surface, tuning);
    const Fixed overload = (cornering.loadAt(car.side.lane) - 1) / (fullSquealLoad - 1);
    return std::clamp(overload, Fixed(0), Fixed(1)) * biteOf(car.side, cornering);
}

void followCorner(Sideways& side, const Handling& handling) {
    const Cornering& cornering = *handling.cornering;
    const CornerTuning& tuning = *cornering.tuning;
    const int inward = sign(cornering.curvature);

    // Bots imagine thousands of these ticks a second, most of them on a straight.
    if (inward != 0 || side.slide != 0) updateSlide(side, cornering);

    Fixed wanted = side.wheel * handling.sideSpeed;
    if (wanted * inward > 0) {
        const Fixed carried =
            std::min(side.speed * inward - tuning.turnInDecay / ticksPerSecond, abs(wanted));
        wanted = std::max(abs(wanted) * cornering.steeringLeftAt(side.lane), carried) * inward;
    }
    if (const int inside = cornering.insideSide; wanted * inside > 0) {
        const Fixed closing = (cornering.insideLane - side.lane) * inside * tuning.insideRate;
        wanted = std::clamp(closing, -abs(wanted), abs(wanted)) * inside;
    }
    side.speed = approach(side.speed, wanted, handling.changePerTick);
}

Fixed progressOf(const Car& car, const Surface& surface) {
    const Fixed speed = metresPerSecond(car.speed);
    const Fixed across = (car.side.speed + car.side.slide) * laneWidth;
    const Fixed along =
        across == 0 ? speed
                    : std::max(base::squareRoot(speed * speed - across * across), speed * leastProgress);
    return along / surface.stretchAt(car.side.lane) / ticksPerSecond;
}

} // namespace pothole::race
