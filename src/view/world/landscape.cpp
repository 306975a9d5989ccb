#include "landscape.hpp"

#include "stretch.hpp"

namespace pothole::view {
namespace {

using namespace gfx;

constexpr float propOverhang = 170;  ///< How far out of its cell a plot or a prop may reach.
constexpr float stretchReach = 1150; ///< From its middle to the furthest thing that is laid with it.
constexpr std::size_t mostBlocksOfCircuit = 600;
constexpr std::size_t mostBlocksOfOpenRoad = 60;

} // namespace

template <class Lay>
void Landscape::show(const Key& key, GroundPoint origin, Lay lay) {
    auto found = m_blocks.find(key);
    if (found == m_blocks.end()) {
        found = m_blocks.emplace(key, Kept{Block(origin)}).first;
        lay(found->second.block);
    }
    found->second.inView = true;
}

void Landscape::showGround(const Site& site, const Camera& camera) {
    const Rect area = camera.visible().grown(groundCell.length() / 2 + propOverhang);
    const GroundPoint middle = camera.toGround(camera.viewport.middle());
    const float reach = Vec2{area.width, area.height}.length() / 2;
    const auto cellOf = [&](float by) {
        const GroundPoint point = middle + Vec2{by, by};
        return std::pair(floorToInteger(point.y / double{groundCell.y}),
                         floorToInteger(point.x / double{groundCell.x}));
    };
    const auto [firstRow, firstColumn] = cellOf(-reach);
    const auto [lastRow, lastColumn] = cellOf(reach);
    for (auto row = firstRow; row <= lastRow; ++row) {
        for (auto column = firstColumn; column <= lastColumn; ++column) {
            const GroundPoint corner{static_cast<double>(column) * double{groundCell.x},
                                     static_cast<double>(row) * double{groundCell.y}};
            if (area.contains(camera.toWorld(corner + groundCell * 0.5F)))
                show({row, column}, corner, [&](Block& block) { layGround(site, block, corner); });
        }
    }
}

void Landscape::showRoad(const Site& site, const Camera& camera) {
    // Every half stretch, of which the odd ones are the middles.
    const double length = site.shape.stepFor(RoadShape::stretchLength);
    camera.forEachStep(real(length / 2) * pixelsPerMetre, stretchReach,
                       [&](std::int64_t half, double metres) {
                           if (half % 2 == 0) return;
                           const std::int64_t number = (half - 1) / 2;
                           show({number, std::nullopt}, site.shape.at(metres).middle, [&](Block& block) {
                               Stretch stretch(site, block, number);
                               laySurface(stretch);
                               layCorners(stretch);
                               layIslands(stretch);
                               layWater(stretch);
                               layCovers(stretch);
                               layRoadside(stretch);
                           });
                       });
}

void Landscape::prepare(const DrawContext& view) {
    const RoadShape& shape = view.camera.shape;
    if (m_blocks.empty() || !shape.isClosed())
        m_landmarks = placeLandmarks(view.state.road, shape, view.art.atlas, view.camera.metres);
    if (shape.isClosed() && !m_racingLine) m_racingLine.emplace(view.state.road, shape);
    for (auto& [key, kept] : m_blocks) kept.inView = false;

    const Site site{view.art, view.rules, view.state, shape, m_landmarks, m_racingLine};
    showGround(site, view.camera);
    showRoad(site, view.camera);

    if (m_blocks.size() > (shape.isClosed() ? mostBlocksOfCircuit : mostBlocksOfOpenRoad))
        std::erase_if(m_blocks, [](const auto& entry) { return !entry.second.inView; });
    m_inView.clear();
    for (const auto& [key, kept] : m_blocks) {
        if (kept.inView) m_inView.push_back(&kept.block);
    }
}

void Landscape::draw(const DrawContext& view, Layer first, Layer last) const {
    for (const Layer layer : base::valuesOf<Layer>) {
        if (layer < first || layer > last) continue;
        for (const Block* block : m_inView) block->draw(view, layer);
    }
}

} // namespace pothole::view
