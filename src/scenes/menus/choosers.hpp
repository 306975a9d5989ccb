#pragma once

#include "pothole/scenes/game.hpp"

#include <map>

/// The usual screens for roads, cups and cars, asked on behalf of an online room, where nothing is locked.
/// The caller removes them.
namespace pothole::scenes {

using RoadChosen = std::function<void(const race::RaceSetup&)>;
using CupChosen =
    std::function<void(const std::vector<race::CircuitChoice>&, const std::vector<storage::OwnCircuit>&)>;

void openRoadChooser(Game& game, RoadChosen onChosen);
void openCupChooser(Game& game, CupChosen onChosen);
/// The cars are rated for `road`. Each player's car and help are left in the settings.
void openCarChooser(Game& game, race::RaceSetup road, std::map<std::size_t, std::string> takenModels,
                    std::function<void(std::size_t players)> onChosen);

} // namespace pothole::scenes
