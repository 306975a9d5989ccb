#pragma once

#include "way_search.hpp"

namespace pothole::fairness {

struct AceTime {
    int ticks = 0; ///< For all of the track's laps.
    int bestLapTicks = 0;
};

/// Ace's time trial in the best of the models without a trait. Laps after the third are taken to be as fast
/// as its best. Nothing if it was stopped, or never got round.
std::optional<AceTime> aceTime(const race::Rules& rules, const race::Track& track,
                               const GoOn& goOn = neverStop);

race::MedalTimes medalTimesFor(int aceTicks);

} // namespace pothole::fairness
