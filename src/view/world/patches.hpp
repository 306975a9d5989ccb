#pragma once

#include "view/draw_context.hpp"

namespace pothole::view {

/// The parts of a road that never move, from the bottom up. A whole layer is drawn before the next, so
/// that nothing of one part of a circuit can lie over the road of another.
enum class Layer : std::uint8_t {
    Underside,
    Pavement,
    Trim,
    Structure,
    Asphalt,
    Road,
    Wear,
    Edge,
    Barrier,
    Kerb,
    Paint,
    Water,
    Island,
    IslandKerb,
    Shade,
    Glow,
    Shrubs,
    Signs,
    Overhead,
    Hanging,
};
constexpr auto enumNames(Layer /*tag*/) {
    return base::names("underside", "pavement", "trim", "structure", "asphalt", "road", "wear", "edge",
                       "barrier", "kerb", "paint", "water", "island", "island_kerb", "shade", "glow",
                       "shrubs", "signs", "overhead", "hanging");
}

struct PatchCorner {
    GroundPoint at;
    gfx::Vec2 source; ///< 0 to 1 across the sprite.
    gfx::Color color; ///< By day.
    float light = 0;  ///< 0 is lit like the scenery, and 1 is never dimmed.
    float height = 0;
};

/// Quadrilaterals and triangles that are laid out once, and drawn in one way.
class Patches {
public:
    Patches() = default;
    explicit Patches(GroundPoint origin) : m_origin(origin) {}

    /// Top left, top right, bottom left, and bottom right unless it is a triangle.
    void add(const gfx::Sprite& sprite, std::span<const PatchCorner> corners);
    bool isEmpty() const { return m_patches.empty(); }

    struct Look {
        float light = 0; ///< The least of any corner.
        float height = 0;
        std::optional<gfx::Color> plain; ///< In place of the sprites.
    };
    void draw(const DrawContext& view, const Look& look) const;

private:
    struct Vertex {
        gfx::Corner corner; ///< From the origin.
        float light;
        float height;
    };
    struct Patch {
        gfx::Sprite sprite;
        std::array<Vertex, 4> vertices;
        bool isTriangle;
        float radius; ///< Round its first vertex.
    };

    GroundPoint m_origin;
    std::vector<Patch> m_patches;
};

/// A stretch of road, in layers.
class Block {
public:
    explicit Block(GroundPoint origin) { m_layers.values.fill(Patches(origin)); }

    /// Top left, top right, bottom left, bottom right.
    void add(Layer layer, const gfx::Sprite& sprite, const std::array<PatchCorner, 4>& corners);
    void add(Layer layer, const gfx::Sprite& sprite, GroundPoint at, const gfx::SpriteStyle& style = {});

    void draw(const DrawContext& view, Layer layer) const;

private:
    base::EnumMap<Layer, Patches> m_layers;
};

} // namespace pothole::view
