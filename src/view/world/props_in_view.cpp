#include "props_in_view.hpp"

namespace pothole::view {
namespace {

/// A solid leans away from the eye, over those beyond it. Pictures overlap as they stand, so their order must
/// never change; going by their kind's height also keeps those of one page together.
float depthOf(const Prop& prop, GroundPoint eye) {
    if (prop.tier != Tier::Solid) return prop.thing->highest;
    return -(prop.footprintOf(prop.thing->bounds).nearestTo(eye) - eye).length();
}

} // namespace

void PropsInView::gather(const DrawContext& view, std::span<const Prop> props) {
    const GroundPoint eye = view.camera.toGround(view.camera.origin + view.eye * view.camera.zoom);
    for (const Prop& prop : props) {
        if (prop.isExtra && view.isLean()) continue;
        // Its lowest part is the one that shows nearest to the eye.
        const gfx::Vec2 at =
            view.raised(view.camera.toWorld(prop.at), std::min(prop.heightOf(prop.thing->lowest), 0.F));
        const float shadow = prop.thing->hasSolid ? prop.thing->highest / 5 : 0;
        if (view.visible.grown(prop.thing->reach * prop.scale + shadow).contains(at))
            m_shown.push_back({{view, prop}, depthOf(prop, eye)});
    }
}

void PropsInView::sort() {
    std::ranges::sort(m_shown, {}, [](const Shown& shown) {
        const Prop& prop = shown.painter.prop();
        return std::tuple(prop.tier, shown.depth, prop.thing->number, prop.seed);
    });
}

void PropsInView::draw(Storey storey, Tier first, Tier last) const {
    for (const auto& [painter, depth] : m_shown) {
        if (painter.prop().tier >= first && painter.prop().tier <= last && painter.reaches(storey))
            painter.draw(storey);
    }
}

void PropsInView::drawShadows(Storey storey) const {
    for (const auto& [painter, depth] : m_shown) {
        const Prop& prop = painter.prop();
        if (prop.tier == Tier::Solid && prop.scenery->shadow && storeyAt(prop.base) == storey)
            painter.drawShadow();
    }
}

void PropsInView::drawPools() const {
    for (const auto& [painter, depth] : m_shown) {
        if (painter.prop().thing->hasPool) painter.drawPools();
    }
}

} // namespace pothole::view
