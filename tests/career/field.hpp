#pragma once

#include "career/cup.hpp"

namespace pothole::career {

const race::Rules& gameRules();

/// A pack of eight over one lap of circuit 1, with bots in the players' seats.
race::RaceSetup fieldOf(std::size_t players);

/// A race that is over, in which the seats took these times.
storage::Run finishedIn(const race::RaceSetup& setup, const std::vector<int>& ticks);

} // namespace pothole::career
