#pragma once

#include "pothole/base/text_file.hpp"
#include "pothole/race/state.hpp"

/// What a replay may hold. They bound the memory and the work that a stranger's file can ask for.
namespace pothole::replay {

inline constexpr std::size_t sizeLimit = 16 * base::mebibyte;
inline constexpr int mostTicks = 2 * 3600 * race::ticksPerSecond;
inline constexpr std::size_t mostKeyRuns = 1'000'000; ///< Of all cars together.
inline constexpr std::size_t mostHandovers = 1000;
inline constexpr std::size_t mostLaterLaps = 500;
inline constexpr std::size_t mostVehicles = 30'000;
inline constexpr std::size_t mostTrafficSamples = 500'000; ///< Of all vehicles together.

/// `mostTicks`, or fewer where many cars on a very crowded road make each tick costly.
int mostTicksFrom(const race::RaceState& start);

} // namespace pothole::replay
