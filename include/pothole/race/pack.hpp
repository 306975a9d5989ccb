#pragma once

#include "pothole/race/setup.hpp"

namespace pothole::race {

/// `entrants`, who start last, and then named rivals of that class until there are `cars`. The seed chooses
/// the rivals and their order; one whose model is taken stays at home. The further back a rival starts, the
/// better its form. Throws base::Error if there are too few rivals.
std::vector<Entrant> fillGrid(const Rules& rules, std::vector<Entrant> entrants, std::size_t cars,
                              BotRank rank, Seed seed);

/// Its class's skill, and for a named rival its manner and form. Its place in the race plays no part.
BotSkill skillOf(const Bot& bot, const Rules& rules);

/// The character in this car, if it is one.
const Rival* rivalIn(const Car& car, const Rules& rules);

/// The class of the named rivals in this race, if it has any.
std::optional<BotRank> classOf(const RaceState& state);

} // namespace pothole::race
