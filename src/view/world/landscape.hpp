#pragma once

#include "ground.hpp"
#include "planter.hpp"
#include "props_in_view.hpp"

namespace pothole::view {

/// All of the world that the race does not change. Each cell of the ground and each stretch of the road
/// is laid out when it first comes near the view. A circuit keeps them; an open road forgets those it has
/// left behind.
class Landscape {
public:
    Landscape(const RaceArt& art, const race::Rules& rules, const race::RaceState& state,
              const RoadShape& shape)
        : m_site(art, rules, state, shape), m_planter(m_site) {}

    /// Finds what a view shows. The rest draws that, and needs the view to last until then.
    void prepare(const DrawContext& view);

    /// All that lies under the road and its verges.
    void drawLand(const DrawContext& view) const;
    /// The road's layers, from `first` up to and including `last`.
    void drawRoad(const DrawContext& view, Layer first, Layer last) const;
    /// What stands beside the road, and its signs.
    void drawRoadside(const DrawContext& view) const;

    bool isWaterAt(GroundPoint point) { return m_site.relief.isWaterAt(point); }
    const Zoning& zoning() const { return m_site.zoning; }
    const SetPieces& setPieces() const { return m_planter.setPieces; }

private:
    struct Cell {
        std::vector<Sheet> sheets;
        std::vector<Prop> props;
    };

    const Cell& cellAt(GridPlace place);
    void showCells(const DrawContext& view);
    void showStretches(const Camera& camera);
    void expectPages(const DrawContext& view) const;
    void forgetIfFull(const Camera& camera);

    Site m_site;
    Planter m_planter;
    std::map<GridPlace, Cell> m_cells;
    std::map<std::int64_t, Block> m_stretches;

    // In a fixed order, so that what overlaps never changes places.
    std::vector<const Sheet*> m_sheetsInView;
    std::map<std::int64_t, const Block*> m_stretchesInView;
    PropsInView m_propsInView;
};

} // namespace pothole::view
