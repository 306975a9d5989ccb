#pragma once

#include "pothole/race/setup.hpp"

namespace pothole::career {

/// After a pack race: the next class up if the best player ran away from every rival, or the next one down if
/// every rival dropped them. Nothing if it was close, or there is no such class.
std::optional<race::BotRank> suggestedClass(const race::RaceState& finished);

/// The same field, with its named rivals in another class.
race::RaceSetup inClass(race::RaceSetup setup, race::BotRank rank);

} // namespace pothole::career
