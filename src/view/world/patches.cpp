#include "patches.hpp"

#include "pothole/gfx/wash.hpp"

namespace pothole::view {
namespace {

using namespace gfx;

struct LayerStyle {
    bool opaque = false;
    /// The mean colour of a texture that hardly shows from as far off as a circuit is seen. Fast drawing uses
    /// it instead, at a third of the cost.
    std::optional<Color> plain;
    bool isExtra = false; ///< Fast drawing leaves it out of a circuit, where more of the land is in view.
    /// Bright, thin and slanted things show steps without filtering, so they have it at any quality.
    bool alwaysSmooth = false;
    float ownLight = 0;  ///< 0 is lit like the scenery, and 1 is never dimmed.
    float lampLight = 0; ///< What the night adds to that.
    float height = 0;    ///< How much larger it looks for being nearer to the eye.
};

constexpr Color meanGrain = rgb(0xf0f0f0);
constexpr Color meanAsphalt = rgb(0x444954);
constexpr LayerStyle roadway{.lampLight = 0.3F};
constexpr LayerStyle trim{.alwaysSmooth = true, .lampLight = 0.15F};

constexpr auto layerStyles = base::enumTable<Layer, LayerStyle>({
    {Layer::Ground, {.opaque = true}},
    {Layer::Lawn, {.opaque = true, .plain = meanGrain}},
    {Layer::BankShadow, {}},
    {Layer::Bank, {.opaque = true, .plain = meanGrain}},
    {Layer::Beside, {}},
    {Layer::Structure, {}},
    {Layer::Asphalt, {.opaque = true, .plain = meanAsphalt, .lampLight = roadway.lampLight}},
    {Layer::Road, {.opaque = true, .lampLight = roadway.lampLight}},
    {Layer::Wear, roadway},
    {Layer::Edge, trim},
    {Layer::Kerb, trim},
    {Layer::Paint, {.alwaysSmooth = true, .ownLight = 0.6F}},
    {Layer::Water, {.ownLight = 0.5F}},
    {Layer::Island, {.opaque = true, .lampLight = trim.lampLight}},
    {Layer::IslandKerb, {.alwaysSmooth = true, .ownLight = 0.6F}},
    {Layer::Shade, {}},
    {Layer::Glow, {.ownLight = 1}},
    {Layer::Flats, {}},
    {Layer::Thicket, {.isExtra = true}},
    {Layer::Props, {}},
    {Layer::Signs, {.alwaysSmooth = true, .ownLight = 0.9F}},
    {Layer::Overhead, trim},
    {Layer::Hanging, {.alwaysSmooth = true, .ownLight = 1, .height = 0.1F}},
});

} // namespace

void Block::add(Layer layer, const Sprite& sprite, const std::array<PatchCorner, 4>& corners) {
    Patch& patch = m_layers[layer].emplace_back(Patch{sprite, {}});
    for (std::size_t i = 0; i < corners.size(); ++i)
        patch.corners[i] = {corners[i].at - m_origin, corners[i].source, corners[i].color};
}

void Block::add(Layer layer, const Sprite& sprite, GroundPoint at, const SpriteStyle& style) {
    const auto corner = [&](float u, float v) {
        const Vec2 onSprite = Vec2{u * sprite.source.width, v * sprite.source.height} - sprite.anchor;
        const Vec2 scaled = Vec2{onSprite.x * style.stretch.x, onSprite.y * style.stretch.y} * style.scale;
        return PatchCorner{at + scaled.rotated(style.rotation), {u, v}, style.tint};
    };
    add(layer, sprite, {corner(0, 0), corner(1, 0), corner(0, 1), corner(1, 1)});
}

void Block::draw(const DrawContext& view, Layer layer) const {
    if (m_layers[layer].empty()) return;
    const LayerStyle& style = layerStyles[layer];
    const bool lean = !view.options.fine && view.camera.shape.isClosed();
    if (lean && style.isExtra) return;
    const bool plain = lean && style.plain;
    const Color light =
        mix(view.light.ambient, colors::white, style.ownLight + style.lampLight * view.light.darkness) *
        (plain ? *style.plain : colors::white);
    const Canvas::Scope scope(view.canvas);
    view.canvas.setOpaque(style.opaque);
    view.canvas.setSmooth(style.alwaysSmooth || view.options.fine);
    const Vec2 origin = view.camera.toWorld(m_origin);
    const Vec2 eye = view.visible.middle();
    for (const Patch& patch : m_layers[layer]) {
        std::array<Corner, 4> corners = patch.corners;
        for (Corner& corner : corners) {
            corner.at = origin + view.camera.turned(corner.at);
            corner.at += (corner.at - eye) * style.height;
            corner.color = corner.color * light;
        }
        view.canvas.quad(plain ? untextured() : patch.sprite, corners);
    }
}

} // namespace pothole::view
