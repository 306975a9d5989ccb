#pragma once

#include "view/draw_context.hpp"

namespace pothole::view {

/// A set piece: one large picture beside the road, or a bridge under it with a river across the whole plane.
struct Landmark {
    const gfx::Sprite* sprite;
    bool isBridge;
    double metres;
    GroundPoint anchor;
    float heading;
    float stretch; ///< Across the road. Negative on its left.

    /// Pixels from the ground that it takes up.
    float distanceTo(GroundPoint point) const;
};

/// All of a circuit's; or an open road's from behind `metres` to far enough ahead that their pictures can be
/// read in time.
std::vector<Landmark> placeLandmarks(const race::Road& road, const RoadShape& shape, const gfx::Atlas& atlas,
                                     double metres);

/// The distance of the first on the lap, if it has one.
std::optional<double> firstLandmarkAt(const race::Road& road, const race::Tuning& tuning,
                                      const gfx::Atlas& atlas);

void drawLandmarks(const DrawContext& view, std::span<const Landmark> landmarks);

} // namespace pothole::view
