#pragma once

#include "pothole/race/kinds.hpp"

#include <optional>
#include <string>
#include <vector>

/// What the road generator works from. "Odds" are whole-number weights.
namespace pothole::race {

inline constexpr Fixed shortestGeneratedLap = 1200;
inline constexpr Fixed longestGeneratedLap = 10'000;

struct Range {
    Fixed low;
    Fixed high;
};

struct Level {
    std::string id; ///< Translations of the name go by this.
    std::string name;
    Fixed lapLength;
    TimeOfDay timeOfDay = TimeOfDay::Day;
    std::string landmark;
    Environment home = Environment::Countryside; ///< Comes up in every lap, and holds the landmark.
    EnumMap<Environment, int> environmentOdds;
    EnumMap<Terrain, int> terrainOdds;
    EnumMap<Weather, int> weatherOdds;
    Fixed bendChance;
    Range bend;
    Range breather; ///< Clear road between two patterns.
    int hardestPattern = 1;
    std::vector<std::string> favourites; ///< Patterns that come up more often here than elsewhere.
    int trafficOdds = 1; ///< Multiplies the odds of patterns with traffic, in the obstacle run.
};

/// A place in a pattern. Slick and Block become the slippery and the solid hazard of the environment.
enum class Role : std::uint8_t { Booster, Pothole, BigPothole, Slick, Block, SmallVehicle, LongVehicle };
constexpr auto enumNames(Role /*tag*/) {
    return base::names("booster", "pothole", "big_pothole", "slick", "block", "small_vehicle",
                       "long_vehicle");
}

struct PatternItem {
    Role role = Role::Pothole;
    Fixed at; ///< On straight dry asphalt. The pattern stretches where steering is harder.
    Fixed lane;
    std::optional<Fixed> toLane;
};

/// A designed group of hazards. It is laid either way round.
struct Pattern {
    std::string name;
    int difficulty = 1;
    int odds = 1;
    Fixed shift; ///< How far the whole may move to either side.
    std::vector<PatternItem> items;

    bool hasVehicles() const {
        return std::ranges::any_of(items, [](const PatternItem& item) {
            return item.role == Role::SmallVehicle || item.role == Role::LongVehicle;
        });
    }
};

/// The generator's numbers that are the same on every level.
struct Layout {
    Fixed endlessLap;
    Range zone; ///< A stretch with one environment, terrain and weather.
    Range section;
    Fixed clearStart;
    Fixed clearEnd;
    Fixed landmarkStraight;
    EnumMap<Environment, EnumMap<Terrain, int>> terrainFit; ///< Multiplies a level's odds.
    EnumMap<Environment, EnumMap<Weather, int>> weatherFit;
    Range trafficShare; ///< Of the terrain's speed limit: from the right-hand lane to the left.
    Fixed trafficSpeed; ///< The speed limit on asphalt.
    Fixed trafficJitter;
    Fixed trafficBreather; ///< The least road between two patterns of vehicles.
    Fixed trafficWake;     ///< How far past its place a vehicle may have driven when it is overtaken.
    Fixed pressurePerLap;  ///< How much closer together patterns come with each lap past the last level.
};

} // namespace pothole::race
