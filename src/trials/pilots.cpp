#include "pothole/trials/pilots.hpp"

#include "pothole/race/bot.hpp"
#include "racing.hpp"

#include <deque>

namespace pothole::trials {

using namespace race;

namespace {

Command pedalsFor(const Car& car, Fixed speed) {
    return {.accelerate = car.speed<speed, .brake = car.speed> speed + 10};
}

const Vehicle* vehicleToPace(const RaceState& state) {
    const auto found = std::ranges::find_if(state.traffic, [&](const Vehicle& vehicle) {
        return abs(vehicle.distance - state.cars[0].distance) < 45;
    });
    return found == state.traffic.end() ? nullptr : &*found;
}

} // namespace

Pilot clumsyPilot() {
    constexpr std::size_t delayTicks = 50;
    constexpr int ticksBetweenGlances = 30;
    static constexpr Fixed comfortableLane = 0.6_fx;
    return [lanes = std::deque<Fixed>(), seen = Fixed()](const RaceState& state) mutable {
        lanes.push_back(state.cars[0].side.lane);
        if (lanes.size() > delayTicks + 1) lanes.pop_front();
        const int sinceGlance = state.tick % ticksBetweenGlances;
        if (sinceGlance == 0) seen = lanes.front();
        // The further out, the longer the tap.
        const Fixed excess = abs(seen) - comfortableLane;
        const bool tapping = excess > 0 && sinceGlance < 10 + (excess * 15).whole();
        return steered({.accelerate = true}, tapping ? -sign(seen) : 0);
    };
}

Pilot steadyPilot(const Rules& rules, std::size_t seat, Fixed lane, Fixed pace) {
    return [&tuning = rules.tuning, seat, lane, pace](const RaceState& state) {
        const Car& car = state.cars[seat];
        Command pedals{.accelerate = pace >= 1 || car.speed < topSpeedHere(state, seat, tuning) * pace};
        if (const Car* rival = state.rivalOf(seat);
            rival != nullptr && abs(rival->side.lane - car.side.lane) < 0.6_fx) {
            const Fixed gap = rival->distance - car.distance - tuning.car.length * 2;
            const Fixed safeSpeed = rival->speed + (gap - 6) * 4;
            if (gap > 0 && car.speed > safeSpeed) pedals = {.brake = true};
        }
        return steered(pedals, steeringFor(car, lane, state.road, tuning));
    };
}

Pilot rammingPilot(const Rules& rules, Pilot honest) {
    return [&tuning = rules.tuning, honest = std::move(honest)](const RaceState& state) {
        const Command keys = honest(state);
        const Car& car = state.cars[0];
        const Car& rival = state.cars[1];
        const Fixed lead = rival.distance - car.distance;
        // It keeps its last HP, and does not throw away a lead.
        if (car.hp <= 1 || car.isBlinking() || lead < 0 || lead > 30) return keys;
        return steered({.accelerate = true, .turbo = true},
                       steeringFor(car, rival.side.lane, state.road, tuning));
    };
}

Pilot pacingPilot(const Rules& rules, Pilot honest) {
    return
        [&tuning = rules.tuning, honest = std::move(honest), passing = true](const RaceState& state) mutable {
            const Command keys = honest(state);
            const Vehicle* vehicle = vehicleToPace(state);
            if (!vehicle) return keys;
            const Car& car = state.cars[0];
            const Extent& extent = tuning.traffic.extents[vehicle->kind];
            const Fixed lead = car.distance - vehicle->distance;
            if (abs(lead) > extent.length + tuning.car.length + 1) passing = lead < 0;
            const Fixed beside = extent.width + tuning.car.width + tuning.score.nearMissGap / 2;
            const Fixed lane = vehicle->lane > 0 ? vehicle->lane - beside : vehicle->lane + beside;
            const Fixed speed = passing ? car.model.topSpeed : vehicle->speed / 2;
            return steered(pedalsFor(car, speed), steeringFor(car, lane, state.road, tuning));
        };
}

} // namespace pothole::trials
