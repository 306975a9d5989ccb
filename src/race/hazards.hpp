#pragma once

#include "moves.hpp"
#include "pothole/race/events.hpp"
#include "pothole/race/state.hpp"

namespace pothole::race {

/// No hit box reaches further than this along the road from its middle.
inline constexpr Fixed longestExtent = 10;

/// Whether a car at one place touches something of that size at another.
inline bool touches(Fixed distanceApart, Fixed lanesApart, const Extent& car, const Extent& other) {
    return abs(distanceApart) < car.length + other.length && abs(lanesApart) < car.width + other.width;
}

/// A gap along the road's middle, as it is in that lane. Far beyond any hit box its size is not kept, so that
/// cars at opposite ends of the longest race cannot overflow it.
inline Fixed nearGapIn(Fixed lane, const Surface& surface, Fixed gap) {
    constexpr Fixed farOff = 1000;
    return std::clamp(gap, -farOff, farOff) * surface.stretchAt(lane);
}

inline Event eventAt(const Car& car, std::size_t seat, EventKind kind) {
    return {seat, kind, car.distance, car.side.lane};
}

bool hasSpent(const Car& car, ItemId id);

/// Takes one HP if the car has any, and makes it blink.
void damage(Car& car, std::size_t seat, int blinkTicks, Events& events);

/// What running into an item does to a car. `where` is the item's event.
void hitItem(Car& car, ItemKind kind, Event where, const Surface& surface, const Tuning& tuning,
             Events& events);

/// Applies each item under the car that has not yet had its effect.
void meetFixedItems(RaceState& state, const Move& move, const Tuning& tuning, Events& events);

} // namespace pothole::race
