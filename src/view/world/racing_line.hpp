#pragma once

#include "pothole/race/road.hpp"
#include "view/road_shape.hpp"

namespace pothole::view {

/// The way round a circuit that bends least, which is where its road is worn. It is only for the eye.
class RacingLine {
public:
    RacingLine(const race::Road& road, const RoadShape& shape);

    /// Pixels to the right of the road's middle.
    float acrossAt(double metres) const;

private:
    double m_step;
    std::vector<float> m_across;
};

} // namespace pothole::view
