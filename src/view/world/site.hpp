#pragma once

#include "footprint.hpp"
#include "patches.hpp"
#include "racing_line.hpp"
#include "relief.hpp"
#include "verge.hpp"
#include "view/sections.hpp"

namespace pothole::view {

/// The land that a road runs through: all that laying out a Block needs to know. Its parts refer to each
/// other.
struct Site {
    Site(const RaceArt& raceArt, const race::Rules& rules, const race::RaceState& raceState,
         const RoadShape& roadShape);
    Site(const Site&) = delete;
    Site& operator=(const Site&) = delete;

    const RaceArt& art;
    const race::RaceState& state;
    const RoadShape& shape;
    /// A circuit looks the same in every race, so that its sights can be braked by.
    std::uint64_t seed;
    std::optional<RacingLine> racingLine; ///< Of a circuit.
    Zoning zoning;
    Relief relief;

    race::Surface surfaceAt(double metres) const { return state.road.surfaceAt(toFixed(metres)); }

    /// By how many pixels something keeps clear of every part of the road, its barriers and signs, and what
    /// crosses or covers it. Negative if it does not.
    float spareRoom(const Footprint& footprint) const;
};

} // namespace pothole::view
