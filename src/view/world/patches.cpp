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
    /// Bright, thin and slanted things show steps without filtering, so only lean drawing goes without.
    bool wantsSmoothing = false;
    float ownLight = 0;  ///< 0 is lit like the scenery, and 1 is never dimmed.
    float lampLight = 0; ///< What the night adds to that.
    float height = 0;
};

constexpr Color meanAsphalt = rgb(0x444954);
constexpr LayerStyle roadway{.lampLight = 0.3F};
constexpr LayerStyle trim{.wantsSmoothing = true, .lampLight = 0.15F};

constexpr auto layerStyles = base::enumTable<Layer, LayerStyle>({
    {Layer::Underside, {}},
    {Layer::Pavement, {.opaque = true}},
    {Layer::Trim, {}},
    {Layer::Structure, {}},
    {Layer::Asphalt, {.opaque = true, .plain = meanAsphalt, .lampLight = roadway.lampLight}},
    {Layer::Road, {.opaque = true, .lampLight = roadway.lampLight}},
    {Layer::Wear, roadway},
    {Layer::Edge, trim},
    {Layer::Barrier, trim},
    {Layer::Kerb, trim},
    {Layer::Paint, {.wantsSmoothing = true, .ownLight = 0.6F}},
    {Layer::Water, {.ownLight = 0.2F}},
    {Layer::Island, {.opaque = true, .lampLight = trim.lampLight}},
    {Layer::IslandKerb, {.wantsSmoothing = true, .ownLight = 0.6F}},
    {Layer::Shade, {}},
    {Layer::Glow, {.ownLight = 1}},
    {Layer::Shrubs, {}},
    {Layer::Signs, {.wantsSmoothing = true, .ownLight = 0.9F}},
    {Layer::Overhead, trim},
    {Layer::Hanging, {.wantsSmoothing = true, .ownLight = 1, .height = 100}},
});

} // namespace

void Patches::add(const Sprite& sprite, std::span<const PatchCorner> corners) {
    Patch& patch = m_patches.emplace_back(Patch{sprite, {}, corners.size() == 3, 0});
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const PatchCorner& corner = corners[i];
        patch.vertices[i] = {
            {corner.at - m_origin, corner.source, corner.color}, corner.light, corner.height};
        // Parallax moves a corner by up to about twice its height.
        patch.radius = std::max(patch.radius, 1.3F * (corner.at - corners[0].at).length() +
                                                  2 * std::abs(corner.height - corners[0].height));
    }
}

void Patches::draw(const DrawContext& view, const Look& look) const {
    const Vec2 origin = view.camera.toWorld(m_origin);
    const Sprite& blank = untextured();
    const auto placeOf = [&](const Vertex& vertex) {
        return view.raised(origin + view.camera.turned(vertex.corner.at), vertex.height + look.height);
    };
    for (const Patch& patch : m_patches) {
        if (!view.visible.grown(patch.radius).contains(placeOf(patch.vertices[0]))) continue;
        const auto cornerOf = [&](std::size_t index) {
            const Vertex& vertex = patch.vertices[index];
            const Color light = view.lightOn(std::max(vertex.light, look.light));
            return Corner{placeOf(vertex), vertex.corner.source,
                          vertex.corner.color * (look.plain ? *look.plain * light : light)};
        };
        const Sprite& sprite = look.plain ? blank : patch.sprite;
        if (patch.isTriangle) {
            view.canvas.triangle(sprite, {cornerOf(0), cornerOf(1), cornerOf(2)});
        } else {
            view.canvas.quad(sprite, {cornerOf(0), cornerOf(1), cornerOf(2), cornerOf(3)});
        }
    }
}

void Block::add(Layer layer, const Sprite& sprite, const std::array<PatchCorner, 4>& corners) {
    m_layers[layer].add(sprite, corners);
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
    if (m_layers[layer].isEmpty()) return;
    const LayerStyle& style = layerStyles[layer];
    const Detail detail = view.options.detail;
    const bool isPlain = detail == Detail::Lean || (detail == Detail::Fast && view.camera.shape.isClosed());
    const Canvas::Scope scope(view.canvas);
    view.canvas.setOpaque(style.opaque);
    view.canvas.setSmooth(detail == Detail::Fine || (style.wantsSmoothing && detail == Detail::Fast));
    m_layers[layer].draw(view, {style.ownLight + style.lampLight * view.light.darkness, style.height,
                                isPlain ? style.plain : std::nullopt});
}

} // namespace pothole::view
