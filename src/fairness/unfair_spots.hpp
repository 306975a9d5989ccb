#pragma once

#include "way_search.hpp"

namespace pothole::fairness {

/// The first car alone on the track, with its traffic.
race::RaceState loneStart(const race::Rules& rules, race::Track track);

/// The distances at which one lap of the track has no fair way through: the first `most` of them. After each,
/// the search goes on as if what stands there were gone. What it returns once stopped means nothing.
std::vector<race::Fixed> unfairSpots(const race::Rules& rules, race::Track track, std::size_t most,
                                     const GoOn& goOn = neverStop);

} // namespace pothole::fairness
