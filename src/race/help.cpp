#include "help.hpp"

#include "barriers.hpp"
#include "corner_pace.hpp"
#include "pothole/race/bot.hpp"

namespace pothole::race {
namespace {

constexpr Fixed helpMargin = 0.35_fx; ///< Lanes that it keeps from the verge and from an island.
constexpr int helpLeadTicks = 30;
constexpr Fixed liftIsEnough = 8; ///< km/h too fast.

/// The player's own steering counts, unless it leads off the road.
int helpedSteering(int wanted, const Road& road, const Car& car, const Tuning& tuning) {
    const Surface soon = road.surfaceAt(car.distance + metresPerTick(car.speed) * helpLeadTicks);
    const Fixed lane = laneThatFits(soon, car.side.lane + helpMargin * wanted, tuning.car.width + helpMargin,
                                    vergeLaneOf(soon, tuning) - helpMargin);
    if (wanted != 0 && wanted == sign(road.surfaceAt(car.distance).curvature)) return wanted;
    return wanted != 0 && lane == car.side.lane + helpMargin * wanted ? wanted
                                                                      : steeringFor(car, lane, road, tuning);
}

} // namespace

Command withHelp(Command keys, const RaceState& state, const Car& car, const Tuning& tuning) {
    if (car.help.throttle) keys.accelerate = !keys.brake;
    if (car.help.steering) keys = steered(keys, helpedSteering(keys.steering(), state.road, car, tuning));
    if (!car.help.cornerBraking) return keys;
    const CornerPace pace({}, {.cornerNerve = tuning.pack.helpNerve, .brakingShare = 0.8_fx}, state, car,
                          tuning);
    const Fixed excess = car.speed - pace.limitAt(car.distance).value_or(car.speed);
    if (excess > 0) keys.accelerate = false;
    if (excess > liftIsEnough) keys.brake = true;
    return keys;
}

} // namespace pothole::race
