#include "scenery_preview.hpp"

#include "pothole/gfx/shapes.hpp"
#include "pothole/race/setup.hpp"

namespace pothole::scenes::editing {

using namespace gfx;

namespace {

race::RaceState carStandingAt(const race::Rules& rules, race::Track track, base::Fixed at) {
    race::RaceSetup setup{.mode = race::Mode::Trial};
    useTrack(setup, std::move(track));
    race::RaceState state = startRace(rules, setup);
    state.cars[0].distance = at;
    return state;
}

/// On the other side of the map from what it shows, and clear of the zoom's buttons and the advice.
Rect previewAreaFor(Vec2 spot) {
    constexpr Vec2 size{400, 240};
    return {spot.x < mapArea.middle().x ? mapArea.right() - size.x - 12 : mapArea.x + 12,
            spot.y < mapArea.middle().y ? mapArea.bottom() - size.y - 48 : mapArea.y + 48, size.x, size.y};
}

} // namespace

void SceneryPreview::draw(const MapCanvas& map, const Workbench& bench) {
    if (!bench.plan().faults().empty()) return;
    const auto* chosen = std::get_if<ChosenRoad>(&bench.selection);
    const base::Fixed at = chosen != nullptr ? chosen->at : base::Fixed(0);
    if (!m_picture || at != m_picturedAt || bench.draft() != m_pictured) {
        m_picture.emplace(bench.game, carStandingAt(bench.game.rules, bench.draft().track, at));
        m_pictured = bench.draft();
        m_picturedAt = at;
    }
    const Vec2 spot = map.view.toStage(bench.plan().poseAt(at).spot);
    const Rect area = previewAreaFor(spot);
    strokeLine(map.canvas, spot, area.middle(), 3, colors::gold);
    drawHandle(map.canvas, spot, 8, colors::gold);
    fillRect(map.canvas, area.grown(3), colors::gold);
    m_picture->draw(map.canvas, area, stage.height);
}

} // namespace pothole::scenes::editing
