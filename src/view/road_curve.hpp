#pragma once

#include "pothole/race/tuning.hpp"
#include "sections.hpp"

#include <deque>

namespace pothole::view {

inline constexpr float roadHalfWidth = 2 * pixelsPerLane;

/// The road is drawn in rows of this height. It divides the height of every strip in the atlas.
inline constexpr float rowHeight = 48;
inline constexpr double metresPerRow = double{rowHeight / pixelsPerMetre};

/// Where the middle of the road lies, near one camera. The rules know only its slope.
class RoadCurve {
public:
    /// Makes the curve known for some way behind and ahead of `metres`.
    void follow(const race::Road& road, const race::Tuning& tuning, double metres);

    /// In pixels to the right of an arbitrary line.
    double middleAt(double metres) const;

    /// Pixels to the right for each pixel forward.
    float slopeAt(double metres) const;

private:
    std::int64_t m_firstRow = 0;
    std::deque<double> m_middles;
};

} // namespace pothole::view
