#include "display.hpp"
#include "painter.hpp"
#include "pothole/base/error.hpp"
#include "pothole/base/os.hpp"
#include "pothole/base/text.hpp"
#include "pothole/platform/window.hpp"
#include "sfml_events.hpp"
#include "sfml_sizes.hpp"
#include "sfml_version.hpp"
#include "software_renderer.hpp"

#include <SFML/Graphics.hpp>
#include <SFML/OpenGL.hpp>

namespace pothole::platform {
namespace {

class SfmlWindow final : public Window {
public:
    SfmlWindow(std::string title, const DisplayMode& mode) : m_title(std::move(title)), m_mode(mode) {
        create();
        if (isSoftwareRenderer(rendererName()) && !base::os::environmentVariable("POTHOLE_OPENGL"))
            m_painter = makeRasterPainter(m_window);
        if (!m_painter) m_painter = makeOpenGlPainter(m_window);
        for (unsigned pad = 0; pad < maxPads; ++pad) {
            if (sf::Joystick::isConnected(pad)) m_events.emplace_back(PadPlugEvent{pad, true});
        }
    }

    std::vector<InputEvent> takeEvents() override {
        pollEvents(m_window, m_pads, m_events);
        dropEarlyFocusLoss();
        return std::exchange(m_events, {});
    }

    std::string keyLabel(Key key) const override { return labelOnLayout(key); }

    std::string clipboard() const override {
        const sf::String text = sf::Clipboard::getString();
        return base::encodeUtf8(std::u32string(text.begin(), text.end()));
    }

    bool setClipboard(const std::string& text) override {
        sf::Clipboard::setString(sf::String::fromUtf8(text.begin(), text.end()));
        return true;
    }

    PixelSize size() const override { return signedSize(m_window.getSize()); }

    PixelSize desktopSize() const override {
        const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
#if POTHOLE_SFML_3
        return signedSize(desktop.size);
#else
        return signedSize({desktop.width, desktop.height});
#endif
    }

    void setMode(const DisplayMode& mode) override {
        const DisplayMode old = std::exchange(m_mode, mode);
        if (mode.fullscreen != old.fullscreen) {
            create();
            return;
        }
        if (mode.vsync != old.vsync) m_window.setVerticalSyncEnabled(mode.vsync);
        if (!mode.fullscreen && mode.size != size())
            m_window.setSize(unsignedSize(mode.size.width, mode.size.height));
    }

    void setIcon(const Image& icon) override {
        m_icon = icon;
        const sf::Vector2u side = unsignedSize(icon.width, icon.height);
#if POTHOLE_SFML_3
        m_window.setIcon(side, icon.pixels.data());
#else
        m_window.setIcon(side.x, side.y, icon.pixels.data());
#endif
    }

    void setPointerVisible(bool visible) override {
        if (std::exchange(m_pointerVisible, visible) != visible) m_window.setMouseCursorVisible(visible);
    }

    std::string rendererName() const override {
        const auto* name = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
        return name ? name : "unknown";
    }

    TextureId createTexture(const Image& image) override {
        const TextureId id = m_nextTexture++;
        // One white pixel needs no texture.
        if (image.pixels != std::vector<std::uint8_t>(4, 255)) updateTexture(id, image, 0, image.height);
        return id;
    }

    void updateTexture(TextureId texture, const Image& image, int firstRow, int rowCount) override {
        m_painter->updateTexture(texture, image, firstRow, rowCount);
    }

    void destroyTexture(TextureId texture) override { m_painter->destroyTexture(texture); }

    void drawTriangles(std::span<const Vertex> vertices, TextureId texture, const DrawStyle& style) override {
        m_painter->drawTriangles(vertices, texture, style);
    }

    Image capture() override {
        m_painter->finish();
        const auto [width, height] = size();
        Image image = Image::blank(width, height);
        for (int row = 0; row < height; ++row) {
            glReadPixels(0, height - 1 - row, width, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                         &image.pixels[image.offsetOf(0, row)]);
        }
        for (std::size_t alpha = 3; alpha < image.pixels.size(); alpha += 4) image.pixels[alpha] = 255;
        return image;
    }

    void present() override {
        m_painter->finish();
        m_window.display();
    }

private:
    /// Without a window manager, SFML 2.6 tells a new window that it has lost the focus, and then gained it.
    void dropEarlyFocusLoss() {
        std::erase_if(m_events, [this](const InputEvent& event) {
            const auto* focus = std::get_if<FocusEvent>(&event);
            if (focus && focus->focused) m_hasHadFocus = true;
            return focus != nullptr && !m_hasHadFocus;
        });
    }

    void create() {
        m_hasHadFocus = false;
        const PixelSize wanted = m_mode.fullscreen ? desktopSize() : m_mode.size;
        const sf::Vector2u pixels = unsignedSize(wanted.width, wanted.height);
        const auto title = sf::String::fromUtf8(m_title.begin(), m_title.end());
#if POTHOLE_SFML_3
        m_window.create(sf::VideoMode(pixels), title,
                        m_mode.fullscreen ? sf::State::Fullscreen : sf::State::Windowed);
#else
        m_window.create(sf::VideoMode(pixels.x, pixels.y), title,
                        m_mode.fullscreen ? sf::Style::Fullscreen : sf::Style::Default);
#endif
        if (!m_window.isOpen() || glGetString(GL_RENDERER) == nullptr)
            base::fail("cannot open an OpenGL window");
#if SFML_VERSION_MAJOR == 2 && SFML_VERSION_MINOR == 5
        // 2.5 works out the window's y from the screen's width, which leaves it hanging off the bottom.
        const PixelSize desktop = desktopSize();
        if (!m_mode.fullscreen) {
            m_window.setPosition({std::max(0, desktop.width - wanted.width) / 2,
                                  std::max(0, desktop.height - wanted.height) / 2});
        }
#endif
        m_window.setKeyRepeatEnabled(false);
        m_window.setVerticalSyncEnabled(m_mode.vsync);
        m_window.setMouseCursorVisible(m_pointerVisible);
        if (m_icon.width > 0) setIcon(Image(m_icon));
    }

    std::string m_title;
    DisplayMode m_mode;
    Image m_icon;
    bool m_pointerVisible = true;
    bool m_hasHadFocus = false;
    sf::RenderWindow m_window;
    std::unique_ptr<Painter> m_painter; // Made once OpenGL is known to work.
    TextureId m_nextTexture = 0;
    PadDecoder m_pads;
    std::vector<InputEvent> m_events;
};

} // namespace

std::unique_ptr<Window> openWindow(const std::string& title, const DisplayMode& mode) {
    requireDisplay();
    // SFML's remarks, such as "vertical sync not supported", are not for players. Failures are thrown.
    sf::err().rdbuf(nullptr);
    return std::make_unique<SfmlWindow>(title, mode);
}

} // namespace pothole::platform
