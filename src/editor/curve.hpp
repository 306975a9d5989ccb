#pragma once

#include "plane.hpp"

#include <span>

/// The road from one point to the next: an arc, a straight and an arc. Each arc rounds a corner of the path
/// that runs out along one point's heading and in along the other's. Without the straight, that is a biarc.
namespace pothole::editor {

/// How far from each of the two points the path's corners lie.
struct Tangents {
    double leaving = 0;
    double arriving = 0;
};

/// Those of a road that has this form.
std::optional<Tangents> tangentsOf(std::span<const race::Section> sections);

/// Those of a road that is drawn afresh.
Tangents naturalTangents(const Pose& from, const Pose& to);

/// Bare sections that lead exactly from one pose to the other. Tangents that are too long are cut down.
std::vector<race::Section> curveBetween(const Pose& from, const Pose& to, Tangents tangents);

/// The heading at `here` of a road that is drawn afresh through all three.
double naturalHeading(Spot before, Spot here, Spot after);

} // namespace pothole::editor
