#pragma once

#include "online/plan.hpp"
#include "pothole/storage/saved_race.hpp"

/// Between what the menus choose and a room's plan.
namespace pothole::scenes {

online::Plan withRoad(online::Plan plan, const race::RaceSetup& road);
online::Plan withCup(online::Plan plan, const std::vector<race::CircuitChoice>& circuits,
                     const std::vector<storage::OwnCircuit>& own);

/// One for each race, as a storage::Cup has them.
std::vector<race::CircuitChoice> circuitsOf(const online::Plan& plan);

bool haveSameRoads(const online::Plan& first, const online::Plan& second);

} // namespace pothole::scenes
