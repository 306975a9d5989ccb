#pragma once

#include "pothole/race/rules.hpp"
#include "pothole/race/state.hpp"

#include <functional>

/// What the bots can prove about a road: that it has a fair way through, and how fast it is.
namespace pothole::fairness {

/// Asked many times a second during long work, with the distance that it has reached. False ends the work.
using GoOn = std::function<bool(race::Fixed distance)>;

inline bool neverStop(race::Fixed /*distance*/) {
    return true;
}

/// One tick of the first car. False if it breaks the terms of a fair way: no HP lost, no wheel on the verge
/// and, once under way, never below 60% of the speed that the road allows.
bool stepFairly(race::RaceState& state, const race::Rules& rules, race::Command keys);

struct WaySearch {
    std::vector<race::Command> keys;      ///< Tick by tick.
    std::optional<race::Fixed> stoppedAt; ///< Where it gave up, if it did. There are no keys then.
};

/// Looks for a fair way from the green light to `goal` metres. It knows the road only through `step`.
WaySearch searchWay(const race::Rules& rules, const race::RaceState& start, race::Fixed goal,
                    const GoOn& goOn = neverStop);

} // namespace pothole::fairness
