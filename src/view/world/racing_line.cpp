#include "racing_line.hpp"

namespace pothole::view {
namespace {

using namespace gfx;

constexpr float lineNodeSpacing = 150;
constexpr float roomAtEdge = 40;
constexpr int relaxations = 250;
constexpr float tautness = 0.03F; ///< How much it cares for being short, and not only for being smooth.

struct Node {
    Vec2 middle;
    Vec2 right;
    float least;
    float most;
    float across = 0;

    Vec2 at() const { return middle + right * across; }
};

Node nodeAt(const race::Road& road, const RoadShape& shape, double metres) {
    const Station station = shape.at(metres);
    Node node{station.middle - GroundPoint{}, station.right, roomAtEdge - station.edge,
              station.edge - roomAtEdge};
    const race::Surface surface = road.surfaceAt(toFixed(metres));
    if (const auto& island = surface.island) {
        // Round the smooth side, or else the wider.
        const bool keepsRight =
            island->roughSide ? *island->roughSide == race::Side::Left : island->strip.lane < 0;
        if (keepsRight)
            node.least = std::min(toFloat(island->strip.right()) * pixelsPerLane + roomAtEdge, node.most);
        if (!keepsRight)
            node.most = std::max(toFloat(island->strip.left()) * pixelsPerLane - roomAtEdge, node.least);
    }
    return node;
}

} // namespace

RacingLine::RacingLine(const race::Road& road, const RoadShape& shape)
    : m_step(shape.stepFor(lineNodeSpacing)) {
    const auto count = static_cast<std::size_t>(std::llround(toDouble(road.lapLength()) / m_step));
    std::vector<Node> nodes;
    nodes.reserve(count);
    for (std::size_t i = 0; i < count; ++i)
        nodes.push_back(nodeAt(road, shape, static_cast<double>(i) * m_step));
    // Like a springy lath between the edges: each node in turn moves to where its neighbours would have it.
    for (int round = 0; round < relaxations; ++round) {
        for (std::size_t i = 0; i < count; ++i) {
            const auto pairAt = [&](std::size_t apart) {
                return nodes[(i + apart) % count].at() + nodes[(i + 2 * count - apart) % count].at();
            };
            const Vec2 smooth = (pairAt(1) * 4 - pairAt(2)) * (1.F / 6);
            const Vec2 wanted = mix(smooth, pairAt(1) * 0.5F, tautness);
            Node& node = nodes[i];
            node.across = std::clamp(dot(wanted - node.middle, node.right), node.least, node.most);
        }
    }
    for (const Node& node : nodes) m_across.push_back(node.across);
}

float RacingLine::acrossAt(double metres) const {
    const std::int64_t index = floorToInteger(metres / m_step + 0.5);
    const auto nodeOf = [&](std::int64_t shift) {
        return m_across[static_cast<std::size_t>(wrapped(index + shift, std::ssize(m_across)))];
    };
    // A quadratic B-spline, which has no kinks and stays between its nodes.
    const float share = real(metres / m_step + 0.5 - static_cast<double>(index));
    return mix(mix((nodeOf(-1) + nodeOf(0)) / 2, nodeOf(0), share),
               mix(nodeOf(0), (nodeOf(0) + nodeOf(1)) / 2, share), share);
}

} // namespace pothole::view
