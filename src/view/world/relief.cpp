#include "relief.hpp"

namespace pothole::view {
namespace {

using namespace gfx;

constexpr float voteSpacing = 64;
constexpr float voteDepth =
    36; ///< A part of the road has no say if it is this much further off than the nearest.

} // namespace

// Perlin's gradient noise.
float bumpAt(double x, double y, std::uint64_t key) {
    const std::int64_t column = floorToInteger(x);
    const std::int64_t row = floorToInteger(y);
    const Vec2 within{real(x - std::floor(x)), real(y - std::floor(y))};
    const auto from = [&](int right, int down) {
        Noise noise(key, column + right, row + down);
        return dot({noise.spread(2), noise.spread(2)}, within - Vec2{real(right), real(down)});
    };
    const float across = smoothRamp(within.x, 0, 1);
    return mix(mix(from(0, 0), from(1, 0), across), mix(from(0, 1), from(1, 1), across),
               smoothRamp(within.y, 0, 1));
}

Relief::Node Relief::survey(GroundPoint point) {
    struct Vote {
        Locality locality;
        float weight;
    };
    const auto [nearest, clearance] = m_shape.locate(point);
    const float side = nearest.lane < 0 ? -1 : 1;
    const float least = (m_shape.at(nearest.metres).middle - point).length();
    // Near the road, a fixed depth would leave too few steps for a smooth blend.
    const float furthest = std::max(least + voteDepth, Vec2{least, 2 * voteSpacing}.length());
    std::vector<Vote> votes;
    float sum = 0;
    m_shape.forEachStepNear(voteSpacing, point, furthest, [&](std::int64_t number, double metres) {
        auto known = m_localities.find(number);
        if (known == m_localities.end()) known = m_localities.emplace(number, m_zoning.at(metres)).first;
        const float weight =
            0.001F + smoothRamp((m_shape.at(metres).middle - point).length(), furthest, least);
        const auto same = std::ranges::find_if(
            votes, [&](const Vote& vote) { return vote.locality.zone == known->second.zone; });
        (same == votes.end() ? votes.emplace_back(Vote{known->second, 0}) : *same).weight += weight;
        sum += weight;
    });
    if (votes.empty()) votes.push_back({m_zoning.at(nearest.metres), sum = 1});

    const Locality& winner = std::ranges::max_element(votes, {}, &Vote::weight)->locality;
    const Scenery& scenery = *winner.scenery;
    const double x = point.x / static_cast<double>(scenery.hills.x);
    const double y = point.y / static_cast<double>(scenery.hills.y);
    const float bump = std::clamp(
        bumpAt(x + 0.3, y + 0.6, m_seed) + 0.3F * bumpAt(2.3 * y, -2.3 * x, m_seed + 1), -1.F, 1.F);
    Node made{&scenery, &winner.on(side), 0, clearance, 0, {}, 0};
    float own = 0;
    float counted = 0;
    for (const auto& [locality, weight] : votes) {
        counted += weight;
        made.borderColor = mix(made.borderColor, locality.scenery->bandAt(0).colorAt(0), weight / counted);
        made.light += locality.scenery->light * weight / sum;
        if (locality.scenery != &scenery) continue;
        own += weight;
        made.level += weight * locality.on(side).levelAt(clearance, bump);
    }
    // Towards a border the land levels out, so that the two sceneries meet.
    made.level *= smoothRamp(own / sum, 0.7F, 1) / own;
    made.borderShare = ramp(own / sum, 0.99F, 0.8F);
    return made;
}

const Relief::Node& Relief::node(GridPlace place) {
    const auto found = m_nodes.find(place);
    return (found != m_nodes.end() ? found : m_nodes.emplace(place, survey(place.corner(nodeSpacing))).first)
        ->second;
}

float Relief::levelAt(GroundPoint point) {
    const GridPlace place = GridPlace::of(point, nodeSpacing);
    const Vec2 within = (point - place.corner(nodeSpacing)) * (1 / nodeSpacing);
    const auto along = [&](int row) {
        return mix(node(place.moved(0, row)).level, node(place.moved(1, row)).level, within.x);
    };
    return mix(along(0), along(1), within.y);
}

Vec2 Relief::slopeAt(GroundPoint point) {
    constexpr float step = nodeSpacing / 2;
    const auto rise = [&](Vec2 way) {
        return (levelAt(point + way * step) - levelAt(point + way * -step)) / (2 * step);
    };
    return {rise({1, 0}), rise({0, 1})};
}

float Relief::heightAt(GroundPoint point) {
    const float level = levelAt(point);
    return nearestNode(point).scenery->bandAt(level).heightAt(level);
}

void Relief::forget() {
    m_nodes.clear();
    m_localities.clear();
}

} // namespace pothole::view
