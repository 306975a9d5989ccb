#include "split_screen.hpp"

#include "pothole/gfx/shapes.hpp"

namespace pothole::view {
namespace {

using namespace gfx;

constexpr float gapBetweenHalves = 24;
constexpr float gapBetweenQuarters = 4;

} // namespace

Rect quarterOf(const Rect& bounds, std::size_t number) {
    const float width = (bounds.width - gapBetweenQuarters) / 2;
    const float height = (stage.height - gapBetweenQuarters) / 2;
    return {number % 2 == 0 ? bounds.x : bounds.right() - width, number < 2 ? 0 : stage.height - height,
            width, height};
}

Framing framingFor(const race::RaceState& state, std::size_t player, const Rect& bounds) {
    Framing framing{.viewport = bounds, .seat = state.seatOf(player)};
    if (isQuartered(state)) {
        framing.viewport = quarterOf(bounds, player);
        framing.roadX = framing.viewport.middle().x;
        framing.carY = framing.viewport.y + 290;
        framing.roadRoom = 184;
    } else if (state.playerCount() == 2) {
        framing.viewport.width = (bounds.width - gapBetweenHalves) / 2;
        if (player == 1) framing.viewport.x = bounds.right() - framing.viewport.width;
        framing.roadX = framing.viewport.middle().x;
        framing.carY = 566;
        if (state.mode == race::Mode::Pack && state.road.isCircuit()) {
            // The standings reach into both halves.
            framing.roadX += player == 0 ? -34 : 34;
            framing.roadRoom = 274;
        }
    }
    return framing;
}

void drawDividers(Canvas& canvas, std::size_t players) {
    if (players == 1) return;
    const float width = (players == 2 ? gapBetweenHalves : gapBetweenQuarters) + 2;
    fillRect(canvas, Rect::around(stage.middle(), width, stage.height), colors::ink);
    if (players > 2)
        fillRect(canvas, Rect::around(stage.middle(), canvas.bounds().width, width), colors::ink);
    if (players == 3) fillRect(canvas, quarterOf(canvas.bounds(), 3), colors::ink);
}

} // namespace pothole::view
