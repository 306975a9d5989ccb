#pragma once

#include "pothole/race/kinds.hpp"

namespace pothole::storage {

/// Six digits, so that it is easy to type in again.
race::Seed freshSeed();

/// Today's date as a number, such as 20261225.
race::Seed dailySeed();

/// The level that the daily road of that date is on.
int dailyLevel(race::Seed day, int levelCount);

} // namespace pothole::storage
