#pragma once

#include "pothole/race/track_file.hpp"

/// A lap with corners, as a shape in the plane. The rules need that only to tell whether it is a legal one.
namespace pothole::race {

inline constexpr Fixed longestCircuit = 20'000;

/// A spot on the road's middle. The lap starts at the origin, heading along y, with x to its right.
struct PlanePoint {
    Fixed x;
    Fixed y;
    Fixed heading; ///< Degrees, right positive.
};

/// Where a stretch of this length and turn leads.
PlanePoint driveOn(const PlanePoint& from, Fixed length, Fixed turn);
PlanePoint endOf(const std::vector<Section>& sections);

/// The least radius, along the middle, of a corner on a road that wide.
Fixed tightestRadius(int lanes);

/// Why these sections do not make a legal circuit, where and by how much; or nothing.
std::string circuitProblem(const std::vector<Section>& sections);

/// The same circuit the other way round, from the same start line.
Track reversed(Track track);

} // namespace pothole::race
