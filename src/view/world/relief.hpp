#pragma once

#include "zoning.hpp"

#include <unordered_map>

namespace pothole::view {

/// A place on a square grid over the ground.
struct GridPlace {
    std::int64_t column;
    std::int64_t row;

    auto operator<=>(const GridPlace&) const = default;

    /// The square that a point is in.
    static GridPlace of(GroundPoint point, float spacing) {
        return {floorToInteger(point.x / static_cast<double>(spacing)),
                floorToInteger(point.y / static_cast<double>(spacing))};
    }
    GroundPoint corner(float spacing) const {
        return {static_cast<double>(column) * static_cast<double>(spacing),
                static_cast<double>(row) * static_cast<double>(spacing)};
    }
    GridPlace moved(std::int64_t columns, std::int64_t rows) const { return {column + columns, row + rows}; }
};

/// The ground is laid out in cells of this many nodes each way.
inline constexpr int nodesPerCell = 8;
inline constexpr float nodeSpacing = 48;
inline constexpr float cellSize = nodesPerCell * nodeSpacing;

/// Wanders smoothly between about -1 and 1, with a bump to each unit of `x` and `y`.
float bumpAt(double x, double y, std::uint64_t key);

/// The level of the land round a road, known at the nodes of a grid. Every part of the road that is about as
/// near to a node as the nearest has a say, so zones blend between two stretches as well as along one.
class Relief {
public:
    struct Node {
        const Scenery* scenery;
        const Side* side;
        float level;
        float clearance; ///< From the road's edge.
        /// Where two sceneries meet, the ground takes this much of a colour between theirs.
        float borderShare;
        gfx::Color borderColor;
        float light;
    };

    Relief(const RoadShape& shape, const Zoning& zoning, std::uint64_t seed)
        : m_shape(shape), m_zoning(zoning), m_seed(seed) {}

    const Node& node(GridPlace place);
    const Node& nearestNode(GroundPoint point) {
        return node(GridPlace::of(point + gfx::Vec2{nodeSpacing, nodeSpacing} * 0.5F, nodeSpacing));
    }

    float levelAt(GroundPoint point);
    /// Levels a pixel, uphill.
    gfx::Vec2 slopeAt(GroundPoint point);
    float heightAt(GroundPoint point);
    bool isWaterAt(GroundPoint point) { return nearestNode(point).scenery->bandAt(levelAt(point)).isWater; }

    /// All of it can be worked out again.
    void forget();

private:
    struct Hash {
        std::size_t operator()(GridPlace place) const {
            return static_cast<std::size_t>(place.column * 100'003 + place.row);
        }
    };

    Node survey(GroundPoint point);

    const RoadShape& m_shape;
    const Zoning& m_zoning;
    std::uint64_t m_seed;
    std::unordered_map<GridPlace, Node, Hash> m_nodes;
    std::unordered_map<std::int64_t, Locality> m_localities; // By step along the road.
};

} // namespace pothole::view
