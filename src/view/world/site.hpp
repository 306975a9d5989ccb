#pragma once

#include "landmarks.hpp"
#include "patches.hpp"
#include "racing_line.hpp"
#include "view/sections.hpp"

namespace pothole::view {

// Pixels outward from the road's edge.
inline constexpr float shoulderWidth = 16; ///< The shoulder hides the ground this far.
inline constexpr float barrierOffset = 44;
inline constexpr float bankWidth = 94;     ///< The least grass between the road and the paddies.
inline constexpr float canalWidening = 96; ///< What a full canal adds to that.

/// The land that a road runs through: all that laying out a Block needs to know.
struct Site {
    const RaceArt& art;
    const race::Rules& rules;
    const race::RaceState& state;
    const RoadShape& shape;
    std::span<const Landmark> landmarks;
    const std::optional<RacingLine>& racingLine; ///< Of a circuit.

    race::Surface surfaceAt(double metres) const { return state.road.surfaceAt(toFixed(metres)); }

    /// How much of the ground at a point is of each environment. Every part of the road that is about as near
    /// as the nearest has a say, so they blend between two stretches as well as along one.
    Shares<race::Environment> environmentsAt(GroundPoint point) const;

    /// What grows at a point. Where environments blend, `noise` picks one.
    const Scenery& sceneryAt(GroundPoint point, gfx::Noise& noise) const;

    /// How wide the canal left of the road is: 0 where there is none, up to 1.
    float canalWidthAt(double metres) const;

    float distanceToLandmark(GroundPoint point) const;

    /// Whether something of this radius can stand at a point, `clearance` or more from every part of the road
    /// and clear of whatever has been built.
    bool hasRoom(GroundPoint point, float radius, float clearance) const;
};

gfx::Color groundColorOf(const Shares<race::Environment>& shares);

/// The ground is laid in cells of this size.
inline constexpr gfx::Vec2 groundCell{576, 640};

/// The fields, sand or snow of the cell whose top left corner is `corner`, and what is scattered over them.
void layGround(const Site& site, Block& block, GroundPoint corner);

} // namespace pothole::view
