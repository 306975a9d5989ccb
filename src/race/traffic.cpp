#include "traffic.hpp"

#include "barriers.hpp"
#include "hazards.hpp"
#include "pothole/race/driving.hpp"
#include "pothole/race/scoring.hpp"

namespace pothole::race {
namespace {

constexpr Fixed trafficForesight = 60;
constexpr Fixed sideRoom = 0.05_fx;
constexpr Fixed trafficAcceleration = 30; ///< km/h per second.
constexpr Fixed speedPerSpareMetre = 6;   ///< How a vehicle slows as it closes on another.

/// The ground that something takes up. A vehicle with its indicator on claims both lanes.
struct Footprint {
    Fixed rear;
    Fixed front;
    Fixed left;
    Fixed right;

    bool sharesLaneWith(const Footprint& other) const {
        return left < other.right + sideRoom && other.left < right + sideRoom;
    }
    bool isWithin(Fixed gap, const Footprint& other) const {
        return sharesLaneWith(other) && rear < other.front + gap && other.rear < front + gap;
    }
};

Footprint footprint(Fixed distance, Fixed lane, Fixed otherLane, const Extent& extent) {
    return {distance - extent.length, distance + extent.length, std::min(lane, otherLane) - extent.width,
            std::max(lane, otherLane) + extent.width};
}

Footprint footprintOf(const Vehicle& vehicle, const Tuning& tuning) {
    return footprint(vehicle.distance, vehicle.lane,
                     vehicle.indicator() != 0 ? vehicle.targetLane : vehicle.lane,
                     tuning.traffic.extents[vehicle.kind]);
}

Footprint footprintOf(const Car& car, const Tuning& tuning) {
    return footprint(car.distance, car.side.lane, car.side.lane, tuning.car);
}

bool isOnTheRoad(const RaceState& state, const Car& car) {
    return !state.hasFinished(car);
}

template <class Test>
bool anyRacer(const RaceState& state, Test test) {
    return std::ranges::any_of(state.cars,
                               [&](const Car& car) { return isOnTheRoad(state, car) && test(car); });
}

/// Where the car is for this vehicle: on a circuit they meet whatever their laps.
Footprint footprintNear(const Vehicle& vehicle, const Car& car, const Road& road, const Tuning& tuning) {
    return footprint(vehicle.distance + road.gap(vehicle.distance, car.distance), car.side.lane,
                     car.side.lane, tuning.car);
}

/// It moves over in good time for a narrows or an island, and is pushed over if it has not.
void keepToTheRoad(Vehicle& vehicle, const Road& road, const Tuning& tuning) {
    if (road.lap(0).shapes().empty()) return;
    const Fixed room = tuning.traffic.extents[vehicle.kind].width + sideRoom * 2;
    const auto fitted = [&](Fixed lane, Fixed ahead) {
        const Surface surface = road.surfaceAt(vehicle.distance + ahead);
        return laneThatFits(surface, lane, room, surface.edge - room);
    };
    vehicle.targetLane = fitted(fitted(vehicle.targetLane, trafficForesight), 0);
    vehicle.lane = fitted(vehicle.lane, 0);
}

/// The first other vehicle within a gap's length of this ground.
const Vehicle* neighbourOf(const Footprint& ground, ItemId self, const RaceState& state,
                           const Tuning& tuning) {
    const auto found = std::ranges::find_if(state.traffic, [&](const Vehicle& other) {
        return other.id != self && ground.isWithin(tuning.traffic.gap, footprintOf(other, tuning));
    });
    return found == state.traffic.end() ? nullptr : &*found;
}

void setOff(const PlacedItem& placed, RaceState& state, const Tuning& tuning) {
    const Item& item = placed.item;
    Vehicle vehicle{placed.id,
                    item.vehicle,
                    placed.distance,
                    item.lane,
                    item.speed,
                    item.speed,
                    item.toLane.value_or(item.lane)};
    // A vehicle that is already on the move may have reached this one's place.
    while (const Vehicle* inTheWay = neighbourOf(footprintOf(vehicle, tuning), vehicle.id, state, tuning)) {
        if (inTheWay->cruiseSpeed == 0 && vehicle.cruiseSpeed == 0) break; // Parked as the track says.
        vehicle.distance = footprintOf(*inTheWay, tuning).front + tuning.traffic.gap +
                           tuning.traffic.extents[vehicle.kind].length;
    }
    // A car that is a lap behind the leader must not see it appear.
    const bool onTopOfCar =
        state.road.isCircuit() && state.tick > 0 && anyRacer(state, [&](const Car& car) {
            return abs(state.road.gap(car.distance, vehicle.distance)) < tuning.sight.flagged - 10;
        });
    if (state.traffic.size() < maxVehicles && !onTopOfCar) state.traffic.push_back(vehicle);
}

void changeLane(Vehicle& vehicle, const RaceState& state, const Tuning& tuning) {
    if (vehicle.lane == vehicle.targetLane) {
        vehicle.signalTicks = 0;
        return;
    }
    const TrafficTuning& traffic = tuning.traffic;
    const Footprint bothLanes =
        footprint(vehicle.distance, vehicle.lane, vehicle.targetLane, traffic.extents[vehicle.kind]);
    if (vehicle.signalTicks == 0) {
        const bool due = anyRacer(
            state, [&](const Car& car) { return vehicle.distance - car.distance < traffic.signalDistance; });
        if (due && neighbourOf(bothLanes, vehicle.id, state, tuning) == nullptr) vehicle.signalTicks = 1;
        return;
    }
    vehicle.signalTicks = std::min(vehicle.signalTicks + 1, traffic.signalTicks + 1);
    const bool racerAlongside = anyRacer(state, [&](const Car& car) {
        return bothLanes.isWithin(traffic.gap, footprintNear(vehicle, car, state.road, tuning));
    });
    if (vehicle.signalTicks > traffic.signalTicks && !racerAlongside && vehicle.speed > 0) {
        vehicle.lane = approach(vehicle.lane, vehicle.targetLane, traffic.changeSpeed / ticksPerSecond);
    }
}

void follow(Vehicle& vehicle, const RaceState& state, const Tuning& tuning) {
    const Footprint own = footprintOf(vehicle, tuning);
    Fixed speed = std::min(vehicle.cruiseSpeed, vehicle.speed + trafficAcceleration / ticksPerSecond);
    const auto keepBehind = [&](const Footprint& other, Fixed otherSpeed) {
        if (other.rear < own.front || !own.sharesLaneWith(other)) return;
        const Fixed room = other.rear - own.front;
        const Fixed keepingTheGap = otherSpeed + (room - tuning.traffic.gap) * speedPerSpareMetre;
        speed = std::clamp(std::min(keepingTheGap, speedCovering(room)), Fixed(0), speed);
    };
    for (const Vehicle& other : state.traffic) keepBehind(footprintOf(other, tuning), other.speed);
    for (const Car& car : state.cars) {
        if (isOnTheRoad(state, car)) keepBehind(footprintNear(vehicle, car, state.road, tuning), car.speed);
    }
    vehicle.speed = speed;
    vehicle.distance += metresPerTick(speed);
}

/// A vehicle remembers one car's margin, so only a lone car can have near misses.
void watchForNearMiss(Vehicle& vehicle, Car& car, const Surface& surface, const Tuning& tuning,
                      Events& events) {
    const Footprint own = footprintOf(car, tuning);
    const Extent& extent = tuning.traffic.extents[vehicle.kind];
    if (vehicle.passed || own.front < vehicle.distance - extent.length) return;

    const ScoreTuning& score = tuning.score;
    const bool fast = car.speed >= terrainTopSpeed(car, surface.terrain, tuning) * score.nearMissShare &&
                      car.speed - vehicle.speed >= score.nearMissClosing;
    const Fixed margin = abs(vehicle.lane - car.side.lane) - extent.width - tuning.car.width;
    vehicle.margin = std::min(margin, vehicle.margin.value_or(margin));
    if (!fast || car.isBlinking() || isOffRoad(car, surface, tuning)) {
        vehicle.passed = true;
    } else if (own.rear > vehicle.distance + extent.length) {
        vehicle.passed = true;
        if (*vehicle.margin > score.nearMissGap) return;
        ++car.tally.nearMisses;
        events.push_back({0, EventKind::NearMiss, vehicle.distance, vehicle.lane,
                          scoreFeatOn(car, score.nearMiss, surface, tuning), 0, vehicle.id});
    }
}

} // namespace

void wakeTraffic(RaceState& state, const Tuning& tuning) {
    std::erase_if(state.traffic, [&](const Vehicle& vehicle) {
        return !anyRacer(state, [&](const Car& car) {
            return vehicle.distance >= car.distance - trafficKeptBehind &&
                   vehicle.distance <= car.distance + trafficKeptAhead;
        });
    });
    const Fixed leaderAt = std::ranges::max_element(state.cars, {}, &Car::distance)->distance;
    const Fixed horizon = leaderAt + tuning.sight.flagged;
    if (horizon <= state.trafficWokenUpTo) return;
    state.road.forEachItem(std::max(state.trafficWokenUpTo, leaderAt), horizon,
                           [&](const PlacedItem& placed) {
                               if (placed.item.kind == ItemKind::Traffic) setOff(placed, state, tuning);
                           });
    state.trafficWokenUpTo = horizon;
}

void moveTraffic(RaceState& state, const Tuning& tuning) {
    for (Vehicle& vehicle : state.traffic) {
        keepToTheRoad(vehicle, state.road, tuning);
        changeLane(vehicle, state, tuning);
        follow(vehicle, state, tuning);
    }
}

void meetTraffic(RaceState& state, const Move& move, const Tuning& tuning, Events& events) {
    Car& car = state.cars[move.seat];
    if (car.isAirborne()) return;
    for (auto vehicle = state.traffic.begin(); vehicle != state.traffic.end();) {
        const Fixed gap =
            nearGapIn(car.side.lane, move.surface, state.road.gap(car.distance, vehicle->distance));
        const bool touching =
            touches(gap, vehicle->lane - car.side.lane, tuning.car, tuning.traffic.extents[vehicle->kind]);
        if (touching) {
            // A vehicle that the car entered while blinking stays harmless however far they travel as one.
            const bool passingThrough = std::erase_if(car.spentItems, [&](const SpentItem& spent) {
                                            return spent.id == vehicle->id;
                                        }) > 0;
            if (!passingThrough && !car.isBlinking()) {
                const Event where{move.seat, EventKind::Traffic, vehicle->distance, vehicle->lane, 0,
                                  0,         vehicle->id};
                hitItem(car, ItemKind::Traffic, where, move.surface, tuning, events);
                vehicle = state.traffic.erase(vehicle);
                continue;
            }
            car.spentItems.push_back({vehicle->id, vehicle->distance});
        }
        if (state.cars.size() == 1) watchForNearMiss(*vehicle, car, move.surface, tuning, events);
        ++vehicle;
    }
}

} // namespace pothole::race
