#pragma once

namespace pothole::view {

// Pixels outward from the road's edge.
inline constexpr float shoulderWidth = 16; ///< The shoulder hides the ground this far.
inline constexpr float barrierOffset = 44;
inline constexpr float barrierBack = 56;

} // namespace pothole::view
