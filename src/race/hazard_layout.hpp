#pragma once

#include "pothole/base/random.hpp"
#include "pothole/race/road.hpp"
#include "pothole/race/rules.hpp"

namespace pothole::race {

/// What stands in a place of a pattern.
ItemKind kindOf(Role role, Environment environment);

/// Fills an empty lap with patterns and the breathers between them.
std::vector<Item> layHazards(base::Random& random, const Rules& rules, int level, const Lap& lap,
                             bool traffic);

} // namespace pothole::race
