#include "painter.hpp"
#include "pothole/base/error.hpp"
#include "sfml_sizes.hpp"
#include "sfml_version.hpp"

#include <SFML/Graphics.hpp>

#include <map>

namespace pothole::platform {
namespace {

bool resize(sf::Texture& texture, sf::Vector2u size) {
#if POTHOLE_SFML_3
    return texture.resize(size);
#else
    return texture.create(size.x, size.y);
#endif
}

/// Shows this part of the window, pixel for pixel, and nothing outside it.
sf::View viewOf(const PixelRect& clip, PixelSize window) {
    const sf::Vector2f corner(sf::Vector2i(clip.x, clip.y));
    const sf::Vector2f size(sf::Vector2i(clip.width, clip.height));
    const sf::Vector2f whole(sf::Vector2i(window.width, window.height));
    sf::View view(corner + size / 2.F, size);
    view.setViewport({{corner.x / whole.x, corner.y / whole.y}, {size.x / whole.x, size.y / whole.y}});
    return view;
}

class OpenGlPainter final : public Painter {
public:
    explicit OpenGlPainter(sf::RenderWindow& window) : m_window(window) {}

    void updateTexture(TextureId texture, const Image& image, int firstRow, int rowCount) override {
        sf::Texture& page = m_textures[texture];
        if (page.getSize().x == 0 && !resize(page, unsignedSize(image.width, image.height))) {
            base::fail("the graphics driver cannot hold a picture of {} x {} pixels", image.width,
                       image.height);
        }
        const std::uint8_t* const rows = &image.pixels[image.offsetOf(0, firstRow)];
        const sf::Vector2u size = unsignedSize(image.width, rowCount);
#if POTHOLE_SFML_3
        page.update(rows, size, unsignedSize(0, firstRow));
#else
        page.update(rows, size.x, size.y, 0, static_cast<unsigned>(firstRow));
#endif
    }

    void destroyTexture(TextureId texture) override { m_textures.erase(texture); }

    void drawTriangles(std::span<const Vertex> vertices, TextureId texture, const DrawStyle& style) override {
        m_vertices.resize(vertices.size());
        for (std::size_t i = 0; i < vertices.size(); ++i) {
            const auto& [x, y, color, u, v] = vertices[i];
            m_vertices[i].position = {x, y};
            m_vertices[i].color = {color[0], color[1], color[2], color[3]};
            m_vertices[i].texCoords = {u, v};
        }
        sf::RenderStates states;
        if (const auto page = m_textures.find(texture); page != m_textures.end()) {
            page->second.setSmooth(style.smooth);
            states.texture = &page->second;
        }
        using Factor = sf::BlendMode::Factor;
        states.blendMode =
            style.opaque ? sf::BlendNone : sf::BlendMode(Factor::One, Factor::OneMinusSrcAlpha);
        m_window.setView(viewOf(style.clip, signedSize(m_window.getSize())));
        m_window.draw(m_vertices.data(), m_vertices.size(), sf::PrimitiveType::Triangles, states);
    }

    void finish() override {}

private:
    sf::RenderWindow& m_window;
    std::map<TextureId, sf::Texture> m_textures;
    std::vector<sf::Vertex> m_vertices;
};

} // namespace

std::unique_ptr<Painter> makeOpenGlPainter(sf::RenderWindow& window) {
    return std::make_unique<OpenGlPainter>(window);
}

} // namespace pothole::platform
