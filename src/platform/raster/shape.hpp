#pragma once

#include "pictures.hpp"

namespace pothole::platform::raster {

/// A frame is drawn in bands of this many rows, since one of them fits in the processor's cache.
inline constexpr int bandHeight = 32;

/// Something that changes evenly over a shape.
struct Gradient {
    float atOrigin;
    float perX;
    float perY;
};

/// It gives the same x to both shapes that share it, so no pixel is missed or drawn twice.
struct Edge {
    float x; ///< At its top.
    float top;
    float bottom;
    float slope;
};

/// A triangle or a convex quadrilateral, ready to be filled.
struct Shape {
    std::array<Edge, 4> edges;
    int firstRow;
    int endRow;
    float left; ///< Of its clip.
    float right;

    float originX;
    float originY;
    Gradient u; ///< In 256ths of a texel.
    Gradient v;
    std::array<Gradient, 4> tint; ///< Red, green, blue and alpha, from 0 to 1.
    const Texture* texture;
    std::uint32_t plainTexel; ///< In place of a texture.
    bool smooth;
    bool opaque;
    bool keepsTexels; ///< Nothing is to be done to them but store them.
};

/// Draws the shapes in order, from the row `top` to the end of its band.
void fillBand(Frame& frame, int top, std::span<const Shape* const> shapes);

} // namespace pothole::platform::raster
