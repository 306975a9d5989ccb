#pragma once

#include "view/draw_context.hpp"

namespace pothole::view {

/// The parts of the world that never move, from the bottom up. A whole layer is drawn before the next, so
/// that nothing of one part of a circuit can lie over the road of another.
enum class Layer : std::uint8_t {
    Ground,
    Lawn,
    BankShadow,
    Bank,
    Beside,
    Structure,
    Asphalt,
    Road,
    Wear,
    Edge,
    Kerb,
    Paint,
    Water,
    Island,
    IslandKerb,
    Shade,
    Glow,
    Flats,
    Thicket,
    Props,
    Signs,
    Overhead,
    Hanging,
};
constexpr auto enumNames(Layer /*tag*/) {
    return base::names("ground", "lawn", "bank_shadow", "bank", "beside", "structure", "asphalt", "road",
                       "wear", "edge", "kerb", "paint", "water", "island", "island_kerb", "shade", "glow",
                       "flats", "thicket", "props", "signs", "overhead", "hanging");
}

struct PatchCorner {
    GroundPoint at;
    gfx::Vec2 source; ///< 0 to 1 across the sprite.
    gfx::Color color; ///< By day.
};

/// A part of the world, laid out once as quadrilaterals on the ground.
class Block {
public:
    explicit Block(GroundPoint origin) : m_origin(origin) {}

    /// Top left, top right, bottom left, bottom right.
    void add(Layer layer, const gfx::Sprite& sprite, const std::array<PatchCorner, 4>& corners);
    void add(Layer layer, const gfx::Sprite& sprite, GroundPoint at, const gfx::SpriteStyle& style = {});

    void draw(const DrawContext& view, Layer layer) const;

private:
    struct Patch {
        gfx::Sprite sprite;
        std::array<gfx::Corner, 4> corners; ///< From the origin.
    };

    GroundPoint m_origin;
    base::EnumMap<Layer, std::vector<Patch>> m_layers;
};

} // namespace pothole::view
