#include "site.hpp"

#include "corners.hpp"
#include "covers.hpp"
#include "start_line.hpp"
#include "view/items.hpp"

namespace pothole::view {

Site::Site(const RaceArt& raceArt, const race::Rules& rules, const race::RaceState& raceState,
           const RoadShape& roadShape)
    : art(raceArt), state(raceState), shape(roadShape),
      seed(shape.isClosed() ? 0 : static_cast<std::uint64_t>(state.seed)), zoning(art, rules, state),
      relief(shape, zoning, seed) {
    if (shape.isClosed()) racingLine.emplace(state.road, shape);
}

float Site::spareRoom(const Footprint& footprint) const {
    constexpr float widestClaim = 125;
    const auto [nearest, clearance] = shape.locate(footprint.middle());
    const float radius = footprint.radius();
    if (isOnItemBed(state.road, nearest.metres, radius)) return -cellSize;

    float spare = clearance - radius - widestClaim;
    if (spare < 0) {
        spare = widestClaim;
        const float reach = radius + widestClaim + race::mostLanes * pixelsPerLane / 2;
        shape.forEachStepNear(32, footprint.middle(), reach, [&](std::int64_t /*number*/, double metres) {
            const Station station = shape.at(metres);
            const gfx::Vec2 outward = footprint.nearestTo(station.middle) - station.middle;
            const float gap = outward.length() - station.edge;
            if (gap - widestClaim >= spare) return;
            // What stands beside the road claims only the ground that is square to it.
            const float across = dot(outward, station.right);
            const bool isBeside = std::abs(across) > 0.98F * outward.length();
            const float claim = isBeside ? std::max(signReachAt(state.road, metres, across < 0 ? -1 : 1),
                                                    crowdReachAt(state.road, metres))
                                         : 0;
            spare = std::min(spare, gap - std::max(barrierBack, claim));
        });
    }
    const float covered = coverReachAt(state.road, nearest.metres, radius);
    return covered > 0 ? std::min(spare, clearance - covered) : spare;
}

} // namespace pothole::view
