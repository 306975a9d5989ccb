#pragma once

#include "races.hpp"

/// Pack races and cups set up for one test.
namespace pothole::test {

/// Eight cars on circuit 1. Bots of the first rank hold the players' seats.
race::RaceSetup packSetup(std::size_t players, race::BotRank playersRank, race::BotRank rivalsRank,
                          int laps = 1);

/// Driven on until a moment before its last player finishes, and then handed to people.
storage::Run packAboutToEnd(storage::Run run);
storage::Run packAboutToEnd(const race::RaceSetup& setup);

/// It is over, and the first seat came in this place, from 0.
storage::Run withFirstSeatIn(int place, storage::Run run);

/// A cup on the grid of a race, after that many in which the seats finished in `order`.
storage::Run cupAfter(const race::RaceSetup& field, std::vector<race::CircuitChoice> circuits,
                      std::size_t races, const std::vector<int>& order);

} // namespace pothole::test
