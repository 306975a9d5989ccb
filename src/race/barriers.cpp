#include "barriers.hpp"

namespace pothole::race {

Fixed laneThatFits(const Surface& surface, Fixed lane, Fixed halfWidth, Fixed limit) {
    if (surface.island) {
        // Its tip is a wedge that eases a car aside, so that nothing can run square into it and stick.
        const Strip taken{surface.island->strip.lane,
                          surface.island->strip.width + halfWidth * 2 * surface.islandTaper};
        if (taken.holds(lane)) lane = lane < taken.lane ? taken.left() : taken.right();
    }
    return std::clamp(lane, -limit, limit);
}

Fixed laneWithinBarriers(const Surface& surface, Fixed lane, const Tuning& tuning) {
    return laneThatFits(surface, lane, tuning.car.width, tuning.steering.barrierLane + surface.widening());
}

bool bounceOffBarriers(Car& car, const Surface& surface, const Handling& handling, const Tuning& tuning) {
    Sideways& side = car.side;
    const Fixed free = laneWithinBarriers(surface, side.lane, tuning);
    if (free == side.lane) return false;
    const int away = sign(free - side.lane);
    if (surface.onCircuit) {
        const Fixed impact =
            std::max(-(side.speed + side.slide) * away, abs(free - side.lane) * ticksPerSecond);
        car.speed -= std::min(impact * tuning.corners.barrierLoss, car.speed / 2);
        car.drift = {};
    }
    side = {.lane = free, .speed = handling.roadDrift + tuning.steering.barrierBounce * away};
    return true;
}

} // namespace pothole::race
