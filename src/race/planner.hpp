#pragma once

#include "pothole/race/driving.hpp"
#include "pothole/race/sight.hpp"

#include <span>

namespace pothole::race {

/// A bot's next move.
struct Plan {
    Fixed targetLane;
    std::optional<Fixed> speedLimit;
    int cost = 0;
};

/// The cheapest line past what the bot has noticed, no faster than `speedLimit`.
Plan planAhead(const RaceState& state, const Car& car, std::span<const Sighting> noticed, Fixed lastTarget,
               std::optional<Fixed> speedLimit, const Tuning& tuning);

/// The steering key that brings a car to rest on `targetLane`.
int steerTowards(const Sideways& side, Fixed targetLane, const Handling& handling);

} // namespace pothole::race
