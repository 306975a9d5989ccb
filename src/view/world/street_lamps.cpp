#include "street_lamps.hpp"

#include "pothole/gfx/wash.hpp"

namespace pothole::view {

void drawStreetLamps(const DrawContext& view) {
    using namespace gfx;
    if (view.light.darkness < 0.05F) return;
    const Atlas& atlas = view.art.atlas;
    const Color warm = rgb(0xffd08a);
    const Canvas::Scope scope(view.canvas);
    view.canvas.setSmooth(view.options.fine);
    view.camera.forEachStep(270, 400, [&](std::int64_t number, double metres) {
        const float side = number % 2 == 0 ? -1 : 1;
        const Station station = view.camera.shape.at(metres);
        const Vec2 head = view.camera.toWorld(station.across(side * (station.edge + 26)));
        if (!view.visible.grown(120).contains(head) || view.surfaceAt(metres).cover != race::Cover::None)
            return;
        fillGlow(view.canvas, head, {120, 120}, warm.glowing(0.46F * view.light.darkness));
        view.canvas.sprite(atlas["street_lamp"],
                           view.camera.toWorld(station.across(side * (station.edge + 58))),
                           {view.roadUserLight(), 1, view.camera.facingAt(metres), {side, 1}});
        view.canvas.sprite(atlas["glow"], head, {warm.glowing(view.light.darkness), 0.6F});
    });
}

} // namespace pothole::view
