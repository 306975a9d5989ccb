#pragma once

#include "shape.hpp"

namespace pothole::platform::raster {

/// Draws what OpenGL would, as far as a flat picture needs.
class Rasteriser {
public:
    /// Without a texture, the triangles have their colours alone. A texture must last until they are drawn.
    void add(std::span<const Vertex> vertices, const Texture* texture, const DrawStyle& style);

    /// Draws what has been added since the last time.
    void drawOnto(Frame& frame);

private:
    std::vector<Shape> m_shapes;
    std::vector<std::vector<const Shape*>> m_bands;
};

} // namespace pothole::platform::raster
