#include "hazards.hpp"

#include "pothole/race/driving.hpp"
#include "pothole/race/scoring.hpp"

namespace pothole::race {
namespace {

/// Further back than any restart puts a car.
constexpr Fixed spentItemMemory = 100;

/// Away from the middle of the patch; from dead centre, towards the middle of the road.
int kickDirection(Fixed carLane, Fixed itemLane) {
    if (carLane != itemLane) return sign(carLane - itemLane);
    return carLane > 0 ? -1 : 1;
}

} // namespace

bool hasSpent(const Car& car, ItemId id) {
    return std::ranges::find(car.spentItems, id, &SpentItem::id) != car.spentItems.end();
}

void damage(Car& car, std::size_t seat, int blinkTicks, Events& events) {
    car.blinkTicks = blinkTicks;
    if (car.hp.value_or(0) == 0) return;
    --*car.hp;
    events.push_back(eventAt(car, seat, EventKind::HpLost));
}

void hitItem(Car& car, ItemKind kind, Event where, Terrain terrain, const Tuning& tuning, Events& events) {
    ++car.tally.hits[kind];
    if (kind == ItemKind::Booster) {
        car.boosterTicks = tuning.booster.ticks;
        shove(car, tuning.booster, terrain, tuning);
        where.points = scoreFeat(car, tuning.score.booster, tuning);
        events.push_back(where);
        return;
    }
    const ItemTuning& hazard = tuning.items[kind];
    car.speed *= hazard.speedKept;
    if (hazard.slideTicks > 0) {
        car.slideTicks = std::max(car.slideTicks, hazard.slideTicks);
        const Fixed limit = tuning.steering.sideSpeed * 2;
        const Fixed kick = hazard.kick * kickDirection(car.side.lane, where.lane);
        car.side.speed = std::clamp(car.side.speed + kick, -limit, limit);
    }
    resetMultiplier(car.score);
    events.push_back(where);
    if (hazard.damages) damage(car, where.seat, tuning.blinkTicks, events);
}

void meetFixedItems(RaceState& state, std::size_t seat, Terrain terrain, const Tuning& tuning,
                    Events& events) {
    Car& car = state.cars[seat];
    std::erase_if(car.spentItems,
                  [&](const SpentItem& spent) { return spent.distance < car.distance - spentItemMemory; });

    const Fixed reach = tuning.car.length + longestExtent;
    state.forEachFixedItem(car.distance - reach, car.distance + reach, [&](const PlacedItem& placed) {
        const Item& item = placed.item;
        const ItemTuning& effect = tuning.items[item.kind];
        if (!touches(placed.distance - car.distance, item.lane - car.side.lane, tuning.car, effect.extent))
            return;
        if (hasSpent(car, placed.id)) return;
        // Spent even if the car passes through, or it would strike when the blinking stops.
        car.spentItems.push_back({placed.id, placed.distance});
        if (effect.damages && car.isBlinking()) return;
        const Event where{.seat = seat,
                          .kind = eventOf(item.kind),
                          .distance = placed.distance,
                          .lane = item.lane,
                          .item = placed.id};
        hitItem(car, item.kind, where, terrain, tuning, events);
    });
}

} // namespace pothole::race
