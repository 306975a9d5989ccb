#pragma once

#include "pothole/base/random.hpp"
#include "pothole/plane/grid.hpp"

namespace pothole::plane {

/// For each cell not yet shot, the chance from 0 to 1 that the plane is there, given that it is not yet
/// down. Shot cells get 0.
///
/// On a random map this is exact: the share of the fleet's placements that agree with the chart and cover the
/// cell. When none agrees, as a map file may have it, it is a guess that favours the neighbours of hits.
Grid<base::Fixed> likelihood(const Chart& chart);

/// The computer's shot: one of the likeliest cells. The chart must have a cell that is not yet shot.
Cell aim(const Chart& chart, base::Random& random);

} // namespace pothole::plane
