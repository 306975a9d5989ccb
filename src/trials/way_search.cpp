#include "pothole/trials/way_search.hpp"

#include "fairness/way_search.hpp"
#include "pothole/race/sight.hpp"
#include "racing.hpp"

namespace pothole::trials {

using namespace race;

namespace {

/// The room between the car's nose and the nearest thing ahead that costs HP but carries no flag.
Fixed nearestUnflagged(const RaceState& state, const Tuning& tuning) {
    constexpr Fixed searched = 200;
    const std::vector<Sighting> seen = lookAround(state, tuning, 0);
    const Fixed nose = state.cars[0].distance + tuning.car.length;
    Fixed nearest = searched;
    const auto consider = [&](ItemId id, Fixed distance, const Extent& extent) {
        const auto flags = [&](const Sighting& thing) {
            return thing.kind && thing.costsHp && thing.id == id;
        };
        if (distance > nose && std::ranges::none_of(seen, flags)) {
            nearest = std::min(nearest, distance - extent.length - nose);
        }
    };
    state.road.forEachItem(nose, nose + searched, [&](const PlacedItem& placed) {
        const Item& item = placed.item;
        if (item.kind != ItemKind::Traffic && tuning.items[item.kind].damages)
            consider(placed.id, placed.distance, tuning.items[item.kind].extent);
        if (item.kind == ItemKind::Traffic && placed.distance >= state.trafficWokenUpTo) {
            consider(placed.id, placed.distance, tuning.traffic.extents[item.vehicle]);
        }
    });
    for (const Vehicle& vehicle : state.traffic) {
        consider(vehicle.id, vehicle.distance, tuning.traffic.extents[vehicle.kind]);
    }
    return nearest;
}

} // namespace

std::optional<Way> findWay(const Rules& rules, const RaceState& start, Fixed goal) {
    fairness::WaySearch search = fairness::searchWay(rules, start, goal);
    return search.stoppedAt ? std::nullopt : std::optional(std::move(search.keys));
}

Replay replay(const Rules& rules, RaceState state, const Way& way, Fixed goal) {
    constexpr int ticksPerLook = 4;
    const Tuning& tuning = rules.tuning;
    bool fair = true;
    Fixed room = nearestUnflagged(state, tuning);
    for (const Command keys : way) {
        fair = fairness::stepFairly(state, rules, keys) && fair;
        if (state.tick % ticksPerLook == 0) room = std::min(room, nearestUnflagged(state, tuning));
    }
    // Less the time between two looks, in which the flag may still have been down.
    const double seconds = toDouble(room / metresPerSecond(fastestSpeedOf(rules)));
    return {fair && state.cars[0].distance >= goal, seconds - double{ticksPerLook} / ticksPerSecond};
}

} // namespace pothole::trials
