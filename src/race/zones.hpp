#pragma once

#include "pothole/base/random.hpp"
#include "pothole/race/level.hpp"
#include "pothole/race/road.hpp"

namespace pothole::race {

/// Whole metres, so that lengths add up exactly and track files are easy to edit.
Fixed drawMetres(base::Random& random, Range range);

/// The lap's stretches of one environment, terrain and weather, as straight sections.
std::vector<Section> drawZones(base::Random& random, const Level& level, const Layout& layout, Fixed length);

} // namespace pothole::race
