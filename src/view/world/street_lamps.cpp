#include "street_lamps.hpp"

#include "pothole/gfx/wash.hpp"

namespace pothole::view {

void drawStreetLamps(const DrawContext& view, const Zoning& zoning) {
    using namespace gfx;
    if (view.light.darkness < 0.05F) return;
    struct Lamp {
        Vec2 head;
        Vec2 foot;
        SpriteStyle style;
        Color color;
    };
    std::vector<Lamp> lamps;
    view.camera.forEachStep(270, 400, [&](std::int64_t number, double metres) {
        const float side = number % 2 == 0 ? -1 : 1;
        const Station station = view.camera.shape.at(metres);
        const auto beside = [&](float offset) {
            return view.camera.toWorld(station.across(side * (station.edge + offset)));
        };
        const std::optional<Color> color = zoning.at(metres).scenery->lamps;
        if (color && view.visible.grown(120).contains(beside(26)) &&
            view.surfaceAt(metres).cover == race::Cover::None)
            lamps.push_back({beside(26),
                             beside(58),
                             {view.roadUserLight(), 1, view.camera.facingAt(metres), {side, 1}},
                             *color});
    });

    const Canvas::Scope scope(view.canvas);
    view.canvas.setSmooth(view.isFine());
    for (const Lamp& lamp : view.isLean() ? std::span<Lamp>() : std::span(lamps))
        fillGlow(view.canvas, lamp.head, {120, 120}, lamp.color.glowing(0.46F * view.light.darkness));
    for (const Lamp& lamp : lamps) {
        view.canvas.sprite(view.art.atlas["street_lamp"], lamp.foot, lamp.style);
        view.canvas.sprite(view.art.atlas["glow"], lamp.head,
                           {lamp.color.glowing(view.light.darkness), 0.6F});
    }
}

} // namespace pothole::view
