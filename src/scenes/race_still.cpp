#include "race_still.hpp"

#include "race_art.hpp"

namespace pothole::scenes {

RaceStill::RaceStill(const Game& game, race::RaceState state)
    : m_state(std::move(state)), m_view(game.art, game.rules, m_state) {}

void RaceStill::draw(gfx::Canvas& canvas, const gfx::Rect& area, float shownHeight) {
    const float zoom = area.height / shownHeight;
    const gfx::Canvas::Scope scope(canvas);
    canvas.clip(area);
    canvas.translate({area.x, area.bottom() - gfx::stage.height * zoom});
    canvas.zoom(zoom);
    const gfx::Rect viewport{0, 0, area.width / zoom, gfx::stage.height};
    const std::size_t seat = m_state.playerCount() > 0 ? m_state.seatOf(0) : 0;
    m_view.draw(canvas, {.viewport = viewport, .roadX = viewport.middle().x, .seat = seat}, {.shake = false});
}

} // namespace pothole::scenes
