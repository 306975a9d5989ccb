#pragma once

#include "pothole/race/setup.hpp"

namespace pothole::race {

/// One place of the Tour. Its duel is the level of the same number on a fixed seed, and its race and time
/// trial are on the circuit of that number.
struct Stage {
    Seed seed = 1;
    std::string rivalName;
    BotRank rival = BotRank::Rookie;
    std::string rivalCar;
    EnumMap<Medal, Fixed> medalSeconds;
    int mapX = 0; ///< Its place on the picture of the map.
    int mapY = 0;
    std::string animal;                  ///< What its rival is. The face and the lines go by this.
    BotRank raceClass = BotRank::Rookie; ///< Of the field in its race.
    Fixed raceForm;                      ///< Added to the form of each rival in that field.

    /// The best medal that a win in this time earns.
    std::optional<Medal> medalFor(int ticks) const;
};

/// Reads rules/tour.json. Throws base::Error.
std::vector<Stage> loadTour(const std::filesystem::path& assetFolder, const Rules& rules);

/// The race of a stage, counted from 1. The rival gives way if the player has chosen its car.
RaceSetup stageSetup(const Rules& rules, const std::vector<Stage>& tour, int stage, std::size_t playerModel);

} // namespace pothole::race
