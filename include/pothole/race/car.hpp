#pragma once

#include "pothole/race/road.hpp"
#include "pothole/race/tuning.hpp"

namespace pothole::race {

/// A car's movement across the road.
struct Sideways {
    Fixed lane;
    Fixed speed; ///< Lanes per second over the ground. A bend slides the road under a car that has none.
    Fixed wheel; ///< -1 full left to 1 full right.
    Fixed slide; ///< On a circuit: lanes per second by which the road has turned away from under the car.

    bool operator==(const Sideways&) const = default;
};

struct Drift {
    int side = 0;       ///< -1 left, 1 right, 0 while there is none.
    Fixed charge;       ///< The degrees that the road has turned under it.
    int looseTicks = 0; ///< Since its key was last held.

    bool operator==(const Drift&) const = default;
};

/// What a weaker player may have done for them. It presses the same keys as anyone.
struct Help {
    bool throttle = false;
    bool cornerBraking = false;
    bool steering = false;

    bool any() const { return throttle || cornerBraking || steering; }
    bool operator==(const Help&) const = default;
};

struct Score {
    Fixed points;
    Fixed streak; ///< Metres of clean driving, which set the multiplier.
    int timeBonus = 0;
    int hpBonus = 0;
    int winBonus = 0;

    int total() const { return points.whole() + timeBonus + hpBonus + winBonus; }
    bool operator==(const Score&) const = default;
};

/// For the results table.
struct Tally {
    Fixed topSpeed;
    int lapStartTick = 0;
    int lastLapTicks = 0;
    std::optional<int> bestLapTicks;
    EnumMap<ItemKind, int> hits;
    int contacts = 0;
    int nearMisses = 0;

    bool operator==(const Tally&) const = default;
};

/// An item that has had its one effect on a car.
struct SpentItem {
    ItemId id = 0;
    Fixed distance;

    bool operator==(const SpentItem&) const = default;
};

struct Car {
    CarModel model;
    Fixed distance;
    Fixed speed;
    Sideways side;
    std::optional<int> hp; ///< The bot of a bot race has none.
    int laps = 0;          ///< Completed.
    int turbos = 0;
    int turboTicks = 0;
    int boosterTicks = 0;
    int slideTicks = 0;
    int blinkTicks = 0;
    bool inSlipstream = false;
    std::vector<SpentItem> spentItems;
    Score score;
    Tally tally;
    int repairTicks = 0; ///< Left of the stop that a car at 0 HP makes, where the race goes on.
    // Only on a circuit:
    Drift drift;
    int brakeTicks = 0; ///< How long the brake has been held.
    int surgeTicks = 0; ///< Left of the boost from a drift or a good start.
    int revTicks = 0;   ///< How long the throttle had been held when the light turned green.
    // Only after a ramp:
    int airTicks = 0;    ///< Left of a jump.
    int flightTicks = 0; ///< The whole of that jump.

    std::optional<int> rival; ///< Whose car it is, in Rules::rivals.
    Help help;

    bool isDrifting() const { return drift.side != 0; }
    bool isAirborne() const { return airTicks > 0; }
    bool isWrecked() const { return hp == 0; }
    bool isBlinking() const { return blinkTicks > 0; }
    bool operator==(const Car&) const = default;
};

} // namespace pothole::race
