#pragma once

#include "pothole/race/pack.hpp"

namespace pothole::test {

/// Makes the race a pack of eight, in which `driver` drives each player's car.
inline race::RaceSetup withFullGrid(race::RaceSetup setup, const race::Rules& rules, std::size_t players,
                                    const race::Driver& driver = race::Person{}) {
    std::vector<race::Entrant> entrants;
    entrants.reserve(players);
    for (std::size_t player = 0; player < players; ++player) entrants.push_back({player, driver, player});
    setup.mode = race::Mode::Pack;
    setup.entrants = fillGrid(rules, entrants, race::maxCars, race::BotRank::Pro, setup.seed);
    return setup;
}

} // namespace pothole::test
