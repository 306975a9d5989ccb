#include "site.hpp"

// The ground is columns of plots. Each is a paddy, or else plain grain in the colours of its environments.
namespace pothole::view {
namespace {

using namespace gfx;
using race::Environment;

constexpr Vec2 grainSize{144, 160};
constexpr int columnsPerCell = 4;
constexpr float bandHeight = 32; ///< It divides the height of every plot.
constexpr std::array<float, 3> paddyHeights{96, 128, 160};
constexpr float paddyBlock = 384; ///< One paddy of each height.
constexpr std::size_t commonPaddies = 5;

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
            static_cast<double>(bandHeight * real(Noise(m_site.state.seed, column).below(12)));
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
            layBesideRoad(top, bottom, hidden, [&](const Rect& part) { addPiece(paddy, top, part, false); });
            return;
        }
        for (std::size_t row = firstRow; row <= lastRow; ++row) {
            const float rowTop = real(row) * grainSize.y;
            const auto& shares = m_nodes[row][0];
            const Environment most = std::ranges::max(base::valuesOf<Environment>, {},
                                                      [&](Environment kind) { return shares[kind]; });
            layBesideRoad(std::max(top, rowTop), std::min(bottom, rowTop + grainSize.y), hidden,
                          [&](const Rect& part) { addPiece(m_site.art.grains[most], rowTop, part, true); });
        }
    }

    /// Pixels cost most without a GPU, so what lies within `hidden` of the road's edge is left out.
    template <class Add>
    void layBesideRoad(float top, float bottom, float hidden, Add add) const {
        constexpr int slots = 6;
        constexpr float slotWidth = grainSize.x / slots;
        constexpr float slotReach = 24;
        const auto clearanceAt = [&](Vec2 at) { return m_site.shape.locate(m_corner + at).clearance; };
        const Rect whole{0, top, grainSize.x, bottom - top};
        if (clearanceAt(whole.middle()) > hidden + 50) {
            add(whole);
            return;
        }
        for (int band = 0; top + real(band) * bandHeight < bottom; ++band) {
            const float y = top + real(band) * bandHeight;
            for (int first = 0, end = 0; end <= slots; ++end) {
                if (end < slots &&
                    clearanceAt({(real(end) + 0.5F) * slotWidth, y + bandHeight / 2}) + slotReach > hidden)
                    continue;
                if (end > first) add({real(first) * slotWidth, y, real(end - first) * slotWidth, bandHeight});
                first = end + 1;
            }
        }
    }

    /// The part of a picture whose top is at `pictureTop`.
    void addPiece(Sprite picture, float pictureTop, const Rect& part, bool tinted) {
        picture.source = part.moved(picture.source.corner() - Vec2{0, pictureTop});
        const std::size_t row = rowAt(pictureTop);
        // A little too large, or cracks would open between the pieces as they turn.
        const Rect area = part.grown(0.1F);
        const auto corner = [&](float u, float v) {
            const Vec2 at{area.x + area.width * u, area.y + area.height * v};
            const auto along = [&](std::size_t index) {
                return mix(groundColorOf(m_nodes[index][0]), groundColorOf(m_nodes[index][1]),
                           at.x / grainSize.x);
            };
            const Color color =
                tinted ? mix(along(row), along(row + 1), (at.y - pictureTop) / grainSize.y) : colors::white;
            return PatchCorner{m_corner + at, {u, v}, color};
        };
        m_block.add(Layer::Ground, picture, {corner(0, 0), corner(1, 0), corner(0, 1), corner(1, 1)});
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
        if (site.hasRoom(at, radius, radius + (flat ? 67.F : 132.F) + canal))
            block.add(layer, prop, at, {.scale = noise.between(0.9F, 1.08F)});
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
