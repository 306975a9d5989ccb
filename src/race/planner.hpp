#pragma once

#include "corner_pace.hpp"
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

/// All that a bot knows as it thinks.
struct Situation {
    const RaceState& state;
    const Car& car;
    std::span<const Sighting> noticed;
    const CornerPace& pace;
    const Tuning& tuning;
};

/// The cheapest line past what the bot has noticed, no faster than `speedLimit`.
Plan planAhead(const Situation& situation, Fixed lastTarget, std::optional<Fixed> speedLimit);

/// The steering key that brings a car to rest on `targetLane`.
int steerTowards(const Sideways& side, Fixed targetLane, const Handling& handling);

} // namespace pothole::race
