#pragma once

#include "pothole/race/driving.hpp"
#include "rig.hpp"

namespace pothole::race {

inline constexpr double stadiumStraight = 400;

/// Two straights and two right-hand half circles. `more` adds keys to every section, and `items` is the
/// inside of the list.
std::string stadiumJson(double radius, const std::string& more = "", const std::string& items = "");

/// A time trial on a stadium, with the car at the entry of the first corner.
struct Stadium : Rig {
    explicit Stadium(double radius, double speed, double lane = 0, const std::string& more = "",
                     const std::string& items = "");

    Surface surface() { return state.road.surfaceAt(car().distance); }
    bool offRoad() { return isOffRoad(car(), surface(), shippedRules().tuning); }

    /// Holds the keys to the end of the corner. Returns the lane after each tick.
    std::vector<double> holdThroughCorner(Command keys);

    /// A tap of the brake, with the right key held.
    void tapBrake() { run(5, {.brake = true, .right = true}); }
};

} // namespace pothole::race
