#include "pothole/race/sight.hpp"

#include "hazards.hpp"
#include "pothole/race/driving.hpp"
#include "pothole/race/items.hpp"

namespace pothole::race {
namespace {

/// How far ahead in time a rival's steering shows where it is going.
constexpr Fixed rivalLeadSeconds = 0.25_fx;

Sighting sightingOf(const Car& rival, const Car& car, const RaceState& state, const Tuning& tuning) {
    const Fixed drift =
        handlingAt(rival.speed, 1, state.road.surfaceAt(rival.distance).bend, tuning.steering).roadDrift;
    return {.ahead = state.gapBetween(car, rival),
            .lane = rival.side.lane,
            .headingFor = rival.side.lane + (rival.side.speed + rival.side.slide - drift) * rivalLeadSeconds,
            .headingTicks = maxTicks,
            .speed = rival.speed,
            .extent = tuning.car,
            .costsHp = state.format().contact == ContactRule::Restart};
}

} // namespace

std::vector<Sighting> lookAround(const RaceState& state, const Tuning& tuning, std::size_t seat) {
    const Car& car = state.cars[seat];
    const SightTuning& sight = tuning.sight;
    const Fixed alongside = tuning.car.length + longestExtent;
    std::vector<Sighting> seen;

    const auto consider = [&](const PlacedItem& placed) {
        const Item& item = placed.item;
        const ItemTuning& effect = tuning.items[item.kind];
        const Fixed ahead = placed.distance - car.distance;
        if ((ahead > sight.ahead && !effect.damages) || hasSpent(car, placed.id)) return;
        const Fixed lane = laneAfter(item, state.tick, tuning);
        seen.push_back({item.kind, placed.id, ahead, lane, lane, 0, 0, extentOf(item, tuning), effect.damages,
                        crossingSpeedOf(item, tuning)});
    };
    state.forEachFixedItem(car.distance - alongside, car.distance + sight.flagged, consider);
    for (const Vehicle& vehicle : state.traffic) {
        const Fixed ahead = state.road.gap(car.distance, vehicle.distance);
        if (ahead < -alongside || ahead > sight.flagged) continue;
        // An indicator tells the side, not how far.
        const Fixed headingFor =
            vehicle.indicator() == 0 ? vehicle.lane : approach(vehicle.lane, vehicle.targetLane, 1);
        seen.push_back({ItemKind::Traffic, vehicle.id, ahead, vehicle.lane, headingFor, vehicle.signalTicks,
                        vehicle.speed, tuning.traffic.extents[vehicle.kind], true});
    }
    for (const Car& rival : state.cars) {
        // A duel that has just ended still shows its rival.
        if (&rival == &car || !(state.isRacing(rival) || state.isOver())) continue;
        if (abs(state.gapBetween(car, rival)) <= sight.flagged)
            seen.push_back(sightingOf(rival, car, state, tuning));
    }
    return seen;
}

std::optional<Corner> announcedCorner(const RaceState& state, const Tuning& tuning, std::size_t seat) {
    const Fixed distance = state.cars[seat].distance;
    const auto corner = state.road.cornerFrom(distance);
    return corner && corner->from - distance <= tuning.sight.corners ? corner : std::nullopt;
}

} // namespace pothole::race
