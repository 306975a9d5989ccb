#pragma once

#include "pothole/race/state.hpp"
#include "view/race_art.hpp"
#include "view/road_shape.hpp"
#include "view/scenery/scenery.hpp"

namespace pothole::view {

inline constexpr std::array bothSides{-1.F, 1.F};

/// A zone where it lies along one road.
struct Locality {
    const Scenery* scenery;
    const Zone* zone;
    double middle;    ///< Metres. On a circuit, within its first lap.
    float insideSide; ///< -1 if the zone's inside is on the left of the road, and 1 if on the right.
    double forward;   ///< -1 if the road runs through the zones backwards.

    const Side& on(float side) const {
        return *zone->sides[side * insideSide > 0 ? Flank::Inside : Flank::Outside];
    }
};

/// Says which zone of which scenery each part of a road has.
class Zoning {
public:
    Zoning(const RaceArt& art, const race::Rules& rules, const race::RaceState& state);

    Locality at(double metres) const;

    /// The middle of the zone that is named after the level's landmark, if the first lap has it.
    std::optional<double> landmarkMiddle() const;

private:
    Locality inCycle(const Scenery& scenery, double lapStart, double along) const;
    std::optional<Locality> atLandmark(const race::Lap& lap, double lapStart, double along,
                                       const Scenery& home) const;

    const RaceArt& m_art;
    const race::Rules& m_rules;
    const race::RaceState& m_state;
    bool m_isClockwise = true;
    double m_cycleStart = 0; // Metres into a lap.
};

} // namespace pothole::view
