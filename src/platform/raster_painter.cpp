#include "painter.hpp"
#include "raster/rasteriser.hpp"
#include "sfml_sizes.hpp"

#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/OpenGL.hpp>
#include <SFML/Window/Context.hpp>

#include <map>

#ifndef APIENTRY
#define APIENTRY
#endif

namespace pothole::platform {
namespace {

// OpenGL 3.0, which Windows' headers do not have.
constexpr GLenum blueFirst = 0x80e1;
constexpr GLenum readFramebuffer = 0x8ca8;
constexpr GLenum colorAttachment = 0x8ce0;

template <class... Arguments>
void callOpenGl(const char* name, Arguments... arguments) {
    reinterpret_cast<void(APIENTRY*)(Arguments...)>(sf::Context::getFunction(name))(arguments...);
}

/// Without a graphics card, OpenGL spends most of its time on what a flat picture does not need. So this
/// draws each frame itself, and OpenGL only copies it to the window.
class RasterPainter final : public Painter {
public:
    explicit RasterPainter(sf::RenderWindow& window) : m_window(window) { glGenTextures(1, &m_copy); }
    RasterPainter(const RasterPainter&) = delete;
    RasterPainter& operator=(const RasterPainter&) = delete;
    ~RasterPainter() override { glDeleteTextures(1, &m_copy); }

    void updateTexture(TextureId texture, const Image& image, int firstRow, int rowCount) override {
        m_textures.try_emplace(texture, PixelSize{image.width, image.height})
            .first->second.copyRows(image, firstRow, rowCount);
    }

    void destroyTexture(TextureId texture) override {
        drawWaiting();
        m_textures.erase(texture);
    }

    void drawTriangles(std::span<const Vertex> vertices, TextureId texture, const DrawStyle& style) override {
        const auto page = m_textures.find(texture);
        m_rasteriser.add(vertices, page == m_textures.end() ? nullptr : &page->second, style);
    }

    // Mesa copies row by row only if the bytes are in the window's order, and no triangle is drawn.
    void finish() override {
        drawWaiting();
        const auto [width, height] = m_frame.size;
        glBindTexture(GL_TEXTURE_2D, m_copy);
        if (std::exchange(m_copySize, m_frame.size) != m_frame.size)
            glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, width, height, 0, blueFirst, GL_UNSIGNED_BYTE, nullptr);
        glPixelStorei(GL_UNPACK_ROW_LENGTH, m_frame.stride);
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, width, height, blueFirst, GL_UNSIGNED_BYTE,
                        m_frame.pixels.data());
        glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);

        // Anew each time, since it would not outlive a change to full screen.
        GLuint source = 0;
        callOpenGl("glGenFramebuffers", 1, &source);
        callOpenGl("glBindFramebuffer", readFramebuffer, source);
        callOpenGl("glFramebufferTexture2D", readFramebuffer, colorAttachment, GLenum{GL_TEXTURE_2D}, m_copy,
                   0);
        callOpenGl("glBlitFramebuffer", 0, 0, width, height, 0, height, width, 0,
                   GLbitfield{GL_COLOR_BUFFER_BIT}, GLenum{GL_NEAREST});
        callOpenGl("glDeleteFramebuffers", 1, &source);
    }

private:
    void drawWaiting() {
        if (const PixelSize size = signedSize(m_window.getSize()); size != m_frame.size)
            m_frame = raster::Frame(size);
        m_rasteriser.drawOnto(m_frame);
    }

    sf::RenderWindow& m_window;
    std::map<TextureId, raster::Texture> m_textures;
    raster::Rasteriser m_rasteriser;
    raster::Frame m_frame{{1, 1}};
    GLuint m_copy = 0;
    PixelSize m_copySize{};
};

} // namespace

std::unique_ptr<Painter> makeRasterPainter(sf::RenderWindow& window) {
    return window.getSettings().majorVersion >= 3 ? std::make_unique<RasterPainter>(window) : nullptr;
}

} // namespace pothole::platform
