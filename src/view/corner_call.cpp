#include "corner_call.hpp"

#include "pothole/race/driving.hpp"
#include "pothole/race/sight.hpp"
#include "sections.hpp"

namespace pothole::view {
namespace {

using base::Fixed;

constexpr float reactionSeconds = 0.5F;
/// A lift sheds this much of a car's speed on the way in, and a wide entry allows the rest.
constexpr float liftedShare = 0.88F;
constexpr float forgivenShare = 1.04F; ///< Of the corner's speed: so little too much only runs a little wide.

Fixed leastGripIn(const race::Corner& corner, const race::Road& road, const race::CarModel& model,
                  const race::Tuning& tuning) {
    std::optional<Fixed> least;
    forEachSection(road, toDouble(corner.from + 1), toDouble(corner.to - 1),
                   [&](const race::Section& section, double /*start*/, double /*end*/) {
                       Fixed grip = cornerGrip(model, section.terrain, section.weather, tuning);
                       if (section.water) grip *= tuning.water.gripFactor;
                       least = std::min(grip, least.value_or(grip));
                   });
    return least.value_or(tuning.corners.grip);
}

CornerCall callOf(const race::Corner& corner, const race::Road& road, const race::Car& car,
                  const race::Tuning& tuning) {
    const Fixed grip = leastGripIn(corner, road, car.model, tuning);
    const Fixed limit = race::cornerSpeed(grip, corner.radius);
    const Fixed drifted = race::cornerSpeed(grip * tuning.drift.gripFactor, corner.radius);
    const Fixed arrival =
        std::max(car.speed, terrainTopSpeed(car, road.surfaceAt(corner.from).terrain, tuning));
    Severity severity = toFloat(drifted) >= toFloat(arrival) * liftedShare ? Severity::Lift : Severity::Brake;
    if (toFloat(limit) * forgivenShare >= toFloat(arrival)) severity = Severity::FlatOut;

    const float now = toFloat(car.speed) / 3.6F;
    const float then = toFloat(car.isDrifting() && car.distance >= corner.from ? drifted : limit) / 3.6F;
    const float braking =
        toFloat(tuning.engine.braking * gripOf(car, road.surfaceAt(car.distance).weather, tuning)) / 3.6F;
    const float needed = (now * now - then * then) / (2 * braking) + now * reactionSeconds;
    const Fixed ahead = corner.from - car.distance;
    return {corner, severity, limit, ahead, now > then * forgivenShare && toFloat(ahead) <= needed};
}

} // namespace

std::optional<CornerCall> callCorner(const race::RaceState& state, const race::Tuning& tuning,
                                     std::size_t seat) {
    const race::Car& car = state.cars[seat];
    if (state.isOver() || !state.isRacing(car)) return std::nullopt;
    Fixed horizon = car.distance + tuning.sight.corners;
    if (!state.isEndless()) horizon = std::min(horizon, state.road.lapStart(state.laps));

    std::optional<CornerCall> next;
    for (auto corner = announcedCorner(state, tuning, seat); corner && corner->from < horizon;
         corner = state.road.cornerFrom(corner->to)) {
        if (car.distance * 2 > corner->from + corner->to) continue;
        const CornerCall call = callOf(*corner, state.road, car, tuning);
        if (call.isUrgent) return call;
        if (!next) next = call;
    }
    return next;
}

} // namespace pothole::view
