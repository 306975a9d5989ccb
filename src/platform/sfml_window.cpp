#include "desktop.hpp"
#include "display.hpp"
#include "pads.hpp"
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

/// Zero by zero on an X server without RandR.
PixelSize sizeOfDesktop() {
    const sf::VideoMode mode = sf::VideoMode::getDesktopMode();
#if POTHOLE_SFML_3
    return signedSize(mode.size);
#else
    return signedSize({mode.width, mode.height});
#endif
}

PixelRect roomOnDesktop() {
    if (const auto room = desktop::roomForWindow()) return *room;
    // Leaves enough for a menu bar, a title bar and a dock.
    const auto [width, height] = sizeOfDesktop();
    return {0, height / 20, width, height * 4 / 5};
}

class SfmlWindow final : public Window {
public:
    SfmlWindow(std::string title, const DisplayMode& mode) : m_title(std::move(title)), m_mode(mode) {
        create();
        if (isSoftwareRenderer(rendererName()) && !base::os::environmentVariable("POTHOLE_OPENGL"))
            m_painter = makeRasterPainter(m_window);
        if (!m_painter) m_painter = makeOpenGlPainter(m_window);
    }

    std::vector<InputEvent> takeEvents() override {
        std::vector<InputEvent> events;
        m_reader.poll(m_window, events);
        m_pads.poll(events);
        dropWhatPrecedesFocus(events);
        return events;
    }

    std::vector<InputEvent> heldControls() const override {
        std::vector<InputEvent> presses = heldKeys();
        m_pads.listHeld(presses);
        return presses;
    }

    void rumble(std::size_t pad, Rumble rumble) override { m_pads.rumble(pad, rumble); }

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

    PixelSize desktopSize() const override { return sizeOfDesktop(); }
    PixelSize largestSize() const override { return {m_room.width, m_room.height}; }

    void setMode(const DisplayMode& mode) override {
        const DisplayMode old = std::exchange(m_mode, mode);
        if (mode.vsync != old.vsync) m_window.setVerticalSyncEnabled(mode.vsync);
        if (mode.fullscreen != old.fullscreen) {
            switchFullscreen();
        } else if (!mode.fullscreen && mode.size != size()) {
            m_window.setSize(unsignedSize(mode.size.width, mode.size.height));
            if (mode.size != old.size) m_window.setPosition(centred(mode.size));
        }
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
    /// And a window that opens behind another is told nothing, but must not hear the pads.
    void dropWhatPrecedesFocus(std::vector<InputEvent>& events) {
        std::erase_if(events, [this](const InputEvent& event) {
            const auto* focus = std::get_if<FocusEvent>(&event);
            if (focus && focus->focused) m_hasHadFocus = true;
            if (m_hasHadFocus) return false;
            return focus != nullptr || (std::holds_alternative<PadEvent>(event) && !m_window.hasFocus());
        });
    }

    sf::Vector2i centred(PixelSize size) const {
        return {m_room.x + std::max(0, m_room.width - size.width) / 2,
                m_room.y + std::max(0, m_room.height - size.height) / 2};
    }

    void switchFullscreen() {
        if (m_fillsInPlace) {
            desktop::fillScreen(handleOf(m_window), m_mode.fullscreen);
        } else if (sf::VideoMode::getDesktopMode().isValid()) {
            if (m_mode.fullscreen) m_place = m_window.getPosition();
            create();
        }
    }

    void create() {
        m_hasHadFocus = false;
        // Any mode but the desktop's own would switch the monitor, and SFML crashes if it can list none.
        const bool takesScreen =
            m_mode.fullscreen && !m_fillsInPlace && sf::VideoMode::getDesktopMode().isValid();
        const sf::Vector2u pixels = unsignedSize(m_mode.size.width, m_mode.size.height);
        const auto title = sf::String::fromUtf8(m_title.begin(), m_title.end());
#if POTHOLE_SFML_3
        m_window.create(takesScreen ? sf::VideoMode::getDesktopMode() : sf::VideoMode(pixels), title,
                        takesScreen ? sf::State::Fullscreen : sf::State::Windowed);
#else
        m_window.create(takesScreen ? sf::VideoMode::getDesktopMode() : sf::VideoMode(pixels.x, pixels.y),
                        title, takesScreen ? sf::Style::Fullscreen : sf::Style::Default);
#endif
        if (!m_window.isOpen() || glGetString(GL_RENDERER) == nullptr)
            base::fail("cannot open an OpenGL window");
        if (!takesScreen) m_window.setPosition(m_place.value_or(centred(m_mode.size)));
        if (m_mode.fullscreen && m_fillsInPlace) desktop::fillScreen(handleOf(m_window), true);
        m_reader.listenTo(m_window);
        m_window.setKeyRepeatEnabled(false);
        m_window.setVerticalSyncEnabled(m_mode.vsync);
        m_window.setMouseCursorVisible(m_pointerVisible);
        if (m_icon.width > 0) setIcon(Image(m_icon));
    }

    std::string m_title;
    DisplayMode m_mode;
    PixelRect m_room = roomOnDesktop();
    bool m_fillsInPlace = desktop::canFillScreen();
    std::optional<sf::Vector2i> m_place; // Where to come back to from SFML's own full screen.
    Image m_icon;
    bool m_pointerVisible = true;
    bool m_hasHadFocus = false;
    sf::RenderWindow m_window;
    std::unique_ptr<Painter> m_painter; // Made once OpenGL is known to work.
    TextureId m_nextTexture = 0;
    EventReader m_reader;
    Pads m_pads;
};

} // namespace

PixelSize largestWindowSize() {
    requireDisplay();
    const PixelRect room = roomOnDesktop();
    return {room.width, room.height};
}

std::unique_ptr<Window> openWindow(const std::string& title, const DisplayMode& mode) {
    requireDisplay();
    // SFML's remarks, such as "vertical sync not supported", are not for players. Failures are thrown.
    sf::err().rdbuf(nullptr);
    return std::make_unique<SfmlWindow>(title, mode);
}

} // namespace pothole::platform
