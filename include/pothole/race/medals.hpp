#pragma once

#include "pothole/race/kinds.hpp"

namespace pothole::race {

/// The slowest time, in seconds, that earns each medal.
using MedalTimes = EnumMap<Medal, Fixed>;

/// The best medal that this time earns.
inline std::optional<Medal> medalWithin(const MedalTimes& seconds, int ticks) {
    std::optional<Medal> earned;
    for (const Medal medal : base::valuesOf<Medal>) {
        if (Fixed(ticks) / ticksPerSecond <= seconds[medal]) earned = medal;
    }
    return earned;
}

} // namespace pothole::race
