#include "hazards.hpp"

#include "pothole/race/driving.hpp"
#include "pothole/race/items.hpp"
#include "pothole/race/scoring.hpp"
#include "traits.hpp"

namespace pothole::race {
namespace {

/// Further back than any restart puts a car.
constexpr Fixed spentItemMemory = 100;

/// Away from the middle of the patch; from dead centre, towards the middle of the road.
int kickDirection(Fixed carLane, Fixed itemLane) {
    if (carLane != itemLane) return sign(carLane - itemLane);
    return carLane > 0 ? -1 : 1;
}

/// Any hit on a circuit spills the drift. A hole also ends every boost, and throws the car towards the
/// outside.
void upsetOnCircuit(Car& car, ItemKind kind, Fixed itemLane, const Surface& surface, const Tuning& tuning) {
    if (shrugsOff(car.model, kind)) return;
    car.drift = {};
    if (!isPothole(kind)) return;
    car.boosterTicks = car.turboTicks = car.surgeTicks = 0;
    const int direction =
        surface.curvature != 0 ? -sign(surface.curvature) : kickDirection(car.side.lane, itemLane);
    car.side.slide += tuning.corners.potholeJolt * direction;
    car.slideTicks = std::max(car.slideTicks, tuning.corners.potholeSlideTicks);
}

void takeOff(Car& car, const JumpTuning& jump) {
    car.airTicks = car.flightTicks = (car.speed * jump.ticksPerSpeed).whole() + 1;
    car.side = {.lane = car.side.lane, .speed = car.side.speed * jump.sideSpeedKept};
    car.drift = {};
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

void hitItem(Car& car, ItemKind kind, Event where, const Surface& surface, const Tuning& tuning,
             Events& events) {
    ++car.tally.hits[kind];
    if (kind == ItemKind::Booster) {
        car.boosterTicks = tuning.booster.ticks;
        shove(car, tuning.booster, surface.terrainAt(car.side.lane), tuning);
        where.points = scoreFeatOn(car, tuning.score.booster, surface, tuning);
        events.push_back(where);
        return;
    }
    if (kind == ItemKind::Ramp) {
        takeOff(car, tuning.jump);
        events.push_back(where);
        events.push_back(eventAt(car, where.seat, EventKind::Jump));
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
    if (surface.onCircuit) upsetOnCircuit(car, kind, where.lane, surface, tuning);
    resetMultiplier(car.score);
    events.push_back(where);
    if (hazard.damages) damage(car, where.seat, tuning.blinkTicks, events);
}

void meetFixedItems(RaceState& state, const Move& move, const Tuning& tuning, Events& events) {
    Car& car = state.cars[move.seat];
    std::erase_if(car.spentItems,
                  [&](const SpentItem& spent) { return spent.distance < car.distance - spentItemMemory; });
    if (car.isAirborne()) return;

    const Fixed reach = tuning.car.length + longestExtent;
    state.forEachFixedItem(car.distance - reach, car.distance + reach, [&](const PlacedItem& placed) {
        const Item& item = placed.item;
        const ItemTuning& effect = tuning.items[item.kind];
        const Fixed lane = laneAfter(item, state.tick, tuning);
        const Fixed ahead = nearGapIn(car.side.lane, move.surface, placed.distance - car.distance);
        if (!touches(ahead, lane - car.side.lane, tuning.car, extentOf(item, tuning))) return;
        // With its nose against it. A car that is already half past slips away instead.
        if (effect.solid && ahead > tuning.car.length) {
            car.distance = move.from.distance;
            car.speed = 0;
        }
        if (hasSpent(car, placed.id)) return;
        // Spent even if the car passes through, or it would strike when the blinking stops.
        car.spentItems.push_back({placed.id, placed.distance});
        if (effect.damages && car.isBlinking()) return;
        const Event where{.seat = move.seat,
                          .kind = eventOf(item.kind),
                          .distance = placed.distance,
                          .lane = lane,
                          .item = placed.id};
        hitItem(car, item.kind, where, move.surface, tuning, events);
    });
}

} // namespace pothole::race
