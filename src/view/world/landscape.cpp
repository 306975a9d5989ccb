#include "landscape.hpp"

#include "stretch.hpp"

namespace pothole::view {
namespace {

using namespace gfx;

constexpr float cellRadius = cellSize * 0.71F;
constexpr float stretchReach = 1150; ///< From its middle to the furthest thing that is laid with it.
constexpr float foresight = 260;     ///< How far out of view cells are laid ahead of need, one in a frame.
constexpr std::size_t mostCellsOfCircuit = 1500;
constexpr std::size_t mostCellsOfOpenRoad = 250;

} // namespace

const Landscape::Cell& Landscape::cellAt(GridPlace place) {
    const auto [found, isNew] = m_cells.try_emplace(place);
    if (isNew) found->second = {layGround(m_site.relief, place, m_site.seed), m_planter.propsOf(place)};
    return found->second;
}

void Landscape::showCells(const DrawContext& view) {
    float lowest = 0;
    float overhang = 0;
    view.camera.forEachStep(256, 600, [&](std::int64_t /*number*/, double metres) {
        const Scenery& scenery = *m_site.zoning.at(metres).scenery;
        lowest = std::min(lowest, scenery.lowestGround());
        overhang = std::max(overhang, scenery.largestReach);
    });
    // The lower the ground, the more of it is in view.
    const float widening = eyeHeight / (eyeHeight + lowest);
    const Vec2 corner = view.eye + (view.visible.corner() - view.eye) * widening;
    const Rect ground =
        Rect{corner.x, corner.y, view.visible.width * widening, view.visible.height * widening}.grown(
            cellRadius);
    const Rect props = ground.grown(overhang);
    const Rect soon = props.grown(foresight);

    const GroundPoint middle = view.camera.toGround(view.camera.origin + soon.middle() * view.camera.zoom);
    const float reach = Vec2{soon.width, soon.height}.length() / 2;
    const GridPlace first = GridPlace::of(middle + Vec2{-reach, -reach}, cellSize);
    const GridPlace last = GridPlace::of(middle + Vec2{reach, reach}, cellSize);
    std::optional<std::pair<float, GridPlace>> next;
    for (auto row = first.row; row <= last.row; ++row) {
        for (auto column = first.column; column <= last.column; ++column) {
            const GridPlace place{column, row};
            const Vec2 at = view.camera.toWorld(place.corner(cellSize) + Vec2{cellSize, cellSize} * 0.5F);
            if (props.contains(at)) {
                const Cell& cell = cellAt(place);
                m_propsInView.gather(view, cell.props);
                for (const Sheet& sheet :
                     ground.contains(at) ? std::span(cell.sheets) : std::span<const Sheet>())
                    m_sheetsInView.push_back(&sheet);
            } else if (soon.contains(at) && !m_cells.contains(place)) {
                const std::pair candidate((at - view.eye).length(), place);
                next = std::min(next.value_or(candidate), candidate);
            }
        }
    }
    if (next) cellAt(next->second);
}

void Landscape::showStretches(const Camera& camera) {
    // Every half stretch, of which the odd ones are the middles.
    const double length = m_site.shape.stepFor(RoadShape::stretchLength);
    camera.forEachStep(
        real(length / 2) * pixelsPerMetre, stretchReach, [&](std::int64_t half, double metres) {
            if (half % 2 == 0) return;
            const std::int64_t number = (half - 1) / 2;
            const auto [found, isNew] = m_stretches.try_emplace(number, m_site.shape.at(metres).middle);
            m_stretchesInView[number] = &found->second;
            if (!isNew) return;
            const Stretch stretch(m_site, found->second, number);
            for (const auto lay : {laySurface, layCorners, layIslands, layWater, layCovers, layStrips})
                lay(stretch);
        });
}

/// Reading a page takes several frames, so it begins well before the page is seen.
void Landscape::expectPages(const DrawContext& view) const {
    for (const double ahead : {0, 150, 300, 450}) {
        for (const Sprite& page : m_site.zoning.at(view.camera.metres + ahead).scenery->pages)
            view.canvas.expect(page);
    }
    for (const Sprite& page : m_site.art.pages) view.canvas.expect(page);
}

void Landscape::forgetIfFull(const Camera& camera) {
    constexpr float kept = 2600;
    if (m_cells.size() <= (camera.shape.isClosed() ? mostCellsOfCircuit : mostCellsOfOpenRoad)) return;
    const float reach = std::max(kept, camera.visible().width);
    std::erase_if(m_cells, [&](const auto& cell) {
        return (cell.first.corner(cellSize) - camera.centre).length() > reach;
    });
    std::erase_if(m_stretches,
                  [&](const auto& stretch) { return !m_stretchesInView.contains(stretch.first); });
    m_site.relief.forget();
    m_planter.forget();
    if (!camera.shape.isClosed())
        m_planter.setPieces.forgetBefore(camera.metres - 2 * static_cast<double>(reach / pixelsPerMetre));
}

void Landscape::prepare(const DrawContext& view) {
    forgetIfFull(view.camera);
    m_sheetsInView.clear();
    m_stretchesInView.clear();
    m_propsInView.clear();

    expectPages(view);
    showCells(view);
    showStretches(view.camera);
    for (const SetPieces::Sight& sight : m_planter.setPieces.sights())
        m_propsInView.gather(view, sight.props);
    std::ranges::sort(m_sheetsInView, {},
                      [](const Sheet* sheet) { return std::pair(sheet->order(), sheet); });
    m_propsInView.sort();
}

void Landscape::drawLand(const DrawContext& view) const {
    const Canvas::Scope scope(view.canvas);
    view.canvas.setSmooth(view.isFine());
    view.canvas.setOpaque(true);
    for (const Sheet* sheet : m_sheetsInView) sheet->draw(view);
    view.canvas.setOpaque(false);

    m_propsInView.draw(Storey::BelowRoad, Tier::Flat, Tier::Flat);
    if (!view.isLean()) m_propsInView.drawShadows(Storey::BelowRoad);
    m_propsInView.draw(Storey::BelowRoad, Tier::Back, Tier::Air);
    drawRoad(view, Layer::Underside, Layer::Trim);
    m_propsInView.draw(Storey::AboveRoad, Tier::Flat, Tier::Flat);
    if (!view.isLean()) m_propsInView.drawShadows(Storey::AboveRoad);
}

void Landscape::drawRoad(const DrawContext& view, Layer first, Layer last) const {
    for (const Layer layer : base::valuesOf<Layer>) {
        if (layer < first || layer > last) continue;
        for (const auto& [number, block] : m_stretchesInView) block->draw(view, layer);
    }
}

void Landscape::drawRoadside(const DrawContext& view) const {
    const Canvas::Scope scope(view.canvas);
    view.canvas.setSmooth(view.isFine());
    m_propsInView.drawPools();
    m_propsInView.draw(Storey::AboveRoad, Tier::Back, Tier::Air);
    drawRoad(view, Layer::Signs, Layer::Signs);
}

} // namespace pothole::view
