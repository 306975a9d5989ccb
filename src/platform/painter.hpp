#pragma once

#include "pothole/platform/window.hpp"

namespace sf {
class RenderWindow;
}

namespace pothole::platform {

/// Puts a window's triangles into its next frame.
class Painter {
public:
    Painter() = default;
    Painter(const Painter&) = delete;
    Painter& operator=(const Painter&) = delete;
    virtual ~Painter() = default;

    /// Makes the texture if it is new. Triangles of one that was never made are drawn in plain colour.
    virtual void updateTexture(TextureId texture, const Image& image, int firstRow, int rowCount) = 0;
    virtual void destroyTexture(TextureId texture) = 0;
    virtual void drawTriangles(std::span<const Vertex> vertices, TextureId texture,
                               const DrawStyle& style) = 0;
    /// After this, OpenGL's frame holds all that was drawn.
    virtual void finish() = 0;
};

/// Both need the window's OpenGL context.
std::unique_ptr<Painter> makeOpenGlPainter(sf::RenderWindow& window);
/// Null if the driver is too old to copy a frame in one piece.
std::unique_ptr<Painter> makeRasterPainter(sf::RenderWindow& window);

} // namespace pothole::platform
