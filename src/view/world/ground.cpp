#include "site.hpp"

#include <limits>

// The ground is columns of plots. Each is a paddy, or else plain grain in the colours of its environments.
namespace pothole::view {
namespace {

using namespace gfx;
using race::Environment;

constexpr Vec2 grainSize{144, 160};
constexpr int columnsPerCell = 4;
constexpr float staggerStep = 32; ///< It divides the height of every plot.
constexpr std::array<float, 3> paddyHeights{96, 128, 160};
constexpr float paddyBlock = 384; ///< One paddy of each height.
constexpr std::size_t commonPaddies = 5;
constexpr float sparseDensity = 0.35F; ///< The thicker props stand than this, the more of them can be spared.

using Polygon = std::vector<Vec2>;

/// The part of a convex shape that lies at least `least` along a direction.
Polygon beyond(const Polygon& shape, Vec2 direction, float least) {
    Polygon kept;
    for (std::size_t i = 0; i < shape.size(); ++i) {
        const Vec2 next = shape[(i + 1) % shape.size()];
        const float from = dot(shape[i], direction) - least;
        const float to = dot(next, direction) - least;
        if (from >= 0) kept.push_back(shape[i]);
        if ((from >= 0) != (to >= 0)) kept.push_back(mix(shape[i], next, from / (from - to)));
    }
    return kept;
}

/// One column of one cell. Its places are pixels from its top left corner.
class Column {
public:
    Column(const Site& site, Block& block, GroundPoint corner)
        : m_site(site), m_block(block), m_corner(corner) {
        for (std::size_t row = 0; row < m_nodes.size(); ++row) {
            for (std::size_t side = 0; side < 2; ++side)
                m_nodes[row][side] =
                    site.environmentsAt(corner + Vec2{real(side) * grainSize.x, real(row) * grainSize.y});
        }
    }

    /// Lays the plots whose top is in the cell.
    void lay() {
        const std::int64_t column = std::llround(m_corner.x / double{grainSize.x});
        const auto stagger =
            static_cast<double>(staggerStep * real(Noise(m_site.state.seed, column).below(12)));
        const auto length = double{paddyBlock};
        for (auto block = floorToInteger((m_corner.y - stagger) / length);; ++block) {
            float top = real(static_cast<double>(block) * length + stagger - m_corner.y);
            Noise noise(m_site.state.seed, column, block);
            const std::size_t first = noise.below(3);
            const std::size_t stride = 1 + noise.below(2);
            for (std::size_t i = 0; i < paddyHeights.size(); ++i) {
                if (top >= groundCell.y) return;
                const std::size_t size = (first + i * stride) % paddyHeights.size();
                const SpriteBag& kinds = m_site.art.paddies[size];
                const bool rare = noise.chance(0.2F);
                const Sprite& paddy = kinds[noise.below(rare ? kinds.size() : commonPaddies)];
                if (top >= 0) layPlot(paddy, top, top + paddyHeights[size]);
                top += paddyHeights[size];
            }
        }
    }

private:
    static std::size_t rowAt(float y) { return static_cast<std::size_t>(y / grainSize.y); }

    void layPlot(const Sprite& paddy, float top, float bottom) {
        const std::size_t firstRow = rowAt(top);
        const std::size_t lastRow = rowAt(bottom - 1);
        bool isCountry = true;
        for (std::size_t row = firstRow; row <= lastRow + 1; ++row) {
            for (const auto& shares : m_nodes[row])
                isCountry = isCountry && shares[Environment::Countryside] > 0.995F;
        }
        const float hidden = isCountry ? bankWidth : shoulderWidth;
        if (isCountry &&
            m_site.distanceToLandmark(m_corner + Vec2{grainSize.x / 2, (top + bottom) / 2}) > 90) {
            add(Layer::Ground, paddy, top, besideRoad(top, bottom, hidden), false);
            return;
        }
        for (std::size_t row = firstRow; row <= lastRow; ++row) {
            const float rowTop = real(row) * grainSize.y;
            const auto& shares = m_nodes[row][0];
            const Environment most = std::ranges::max(base::valuesOf<Environment>, {},
                                                      [&](Environment kind) { return shares[kind]; });
            add(most == Environment::Desert ? Layer::Ground : Layer::Lawn, m_site.art.grains[most], rowTop,
                besideRoad(std::max(top, rowTop), std::min(bottom, rowTop + grainSize.y), hidden), true);
        }
    }

    /// Pixels cost most without a GPU, so a plot is cut off where the road will hide it: within `hidden` of
    /// its edge.
    Polygon besideRoad(float top, float bottom, float hidden) const {
        constexpr float spacing = 16;
        constexpr float spotRadius = 13;
        Polygon whole{{0, top}, {grainSize.x, top}, {grainSize.x, bottom}, {0, bottom}};
        const GroundPoint middle = m_corner + Vec2{grainSize.x, top + bottom} * 0.5F;
        const RoadShape::Nearest road = m_site.shape.locate(middle);
        if (road.clearance > hidden + canalWidening + 110) return whole;

        constexpr double canalKnownFor = 12;
        float canal = hidden == bankWidth && road.point.lane < 0 ? canalWidening : 0;
        for (int step = -2; step <= 2 && canal > 0; ++step)
            canal = std::min(canal,
                             canalWidening * m_site.canalWidthAt(road.point.metres + canalKnownFor * step));
        const auto shows = [&](Vec2 spot) {
            const auto [point, clearance] = m_site.shape.locate(m_corner + spot);
            const bool byCanal = point.lane < 0 && std::abs(point.metres - road.point.metres) < canalKnownFor;
            return clearance + spotRadius > hidden + (byCanal ? canal : 0);
        };

        // Along the road, just short of the nearest spot that shows.
        const Vec2 outward = Vec2{road.point.lane < 0 ? -1.F : 1.F, 0}.rotated(
            real(m_site.shape.directionAt(road.point.metres)));
        float nearest = std::numeric_limits<float>::max();
        for (int row = 0; top + real(row) * spacing < bottom; ++row) {
            for (int column = 0; real(column) * spacing < grainSize.x; ++column) {
                const Vec2 spot{(real(column) + 0.5F) * spacing, top + (real(row) + 0.5F) * spacing};
                if (dot(spot, outward) < nearest && shows(spot)) nearest = dot(spot, outward);
            }
        }
        return beyond(whole, outward, nearest - spotRadius);
    }

    /// A part of a picture whose top is at `pictureTop`. Grain takes the ground's colour.
    void add(Layer layer, const Sprite& picture, float pictureTop, const Polygon& part, bool isGrain) {
        const auto corner = [&](std::size_t index) {
            const Vec2 at = part[std::min(index, part.size() - 1)];
            const Vec2 source{at.x / grainSize.x, (at.y - pictureTop) / picture.source.height};
            const auto along = [&](std::size_t row) {
                return mix(groundColorOf(m_nodes[row][0]), groundColorOf(m_nodes[row][1]), source.x);
            };
            const std::size_t row = rowAt(pictureTop);
            // A little too large, or cracks would open between the plots as they turn.
            const Vec2 swell = (at - mix(part[0], part[2], 0.5F)) * 0.004F;
            return PatchCorner{m_corner + at + swell, source,
                               isGrain ? mix(along(row), along(row + 1), source.y) : colors::white};
        };
        for (std::size_t i = 1; i + 1 < part.size(); i += 2)
            m_block.add(layer, picture, {corner(i), corner(0), corner(i + 1), corner(i + 2)});
    }

    const Site& m_site;
    Block& m_block;
    GroundPoint m_corner;
    /// At the corners of each tile of grain, and of one more, since the last plot may reach out of the cell.
    std::array<std::array<Shares<Environment>, 2>, 6> m_nodes;
};

/// Wanders between 0 and 1 over the ground, so that props are thicker in some parts than in others.
float thicketAt(GroundPoint point, race::Seed seed) {
    const auto strip = static_cast<std::uint64_t>(floorToInteger(point.x / 300));
    return smoothNoise(point.y / 450, static_cast<std::uint64_t>(seed) + strip);
}

/// One prop or none in each of `count` by `count` parts of the cell.
void scatter(const Site& site, Block& block, GroundPoint corner, Layer layer, int count) {
    const bool flat = layer == Layer::Flats;
    for (int part = 0; part < count * count; ++part) {
        Noise noise(site.state.seed, layer, std::llround(corner.x), std::llround(corner.y), part);
        const int row = part / count;
        const Vec2 place{real(part % count) + noise.between(0, 0.45F), real(row) + noise.between(0, 0.45F)};
        const GroundPoint at =
            corner + Vec2{place.x * groundCell.x, place.y * groundCell.y} * (1 / real(count));
        const Scenery& scenery = site.sceneryAt(at, noise);
        const SpriteBag& bag = flat ? scenery.flat : scenery.field;
        const float density =
            flat ? 0.8F : scenery.fieldDensity * (0.45F + 1.1F * thicketAt(at, site.state.seed));
        if (bag.empty() || !noise.chance(density)) continue;

        const Sprite& prop = noise.pick(bag);
        const float radius = std::max(prop.anchor.x, prop.anchor.y);
        const RoadPoint beside = site.shape.locate(at).point;
        const float canal = beside.lane < 0 ? 80 * site.canalWidthAt(beside.metres) : 0;
        if (!site.hasRoom(at, radius, radius + (flat ? 67.F : 132.F) + canal)) continue;
        const bool isExtra = !flat && noise.chance(1 - sparseDensity / density);
        block.add(isExtra ? Layer::Thicket : layer, prop, at, {.scale = noise.between(0.9F, 1.08F)});
    }
}

} // namespace

void layGround(const Site& site, Block& block, GroundPoint corner) {
    for (int column = 0; column < columnsPerCell; ++column)
        Column(site, block, corner + Vec2{real(column) * grainSize.x, 0}).lay();
    scatter(site, block, corner, Layer::Flats, 3);
    scatter(site, block, corner, Layer::Props, 4);
}

} // namespace pothole::view
