#pragma once

#include "pothole/platform/image.hpp"
#include "pothole/platform/input_event.hpp"

#include <memory>
#include <span>
#include <string>

namespace pothole::platform {

struct PixelSize {
    int width = 0;
    int height = 0;

    bool operator==(const PixelSize&) const = default;
};

struct PixelRect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    bool operator==(const PixelRect&) const = default;
};

struct DisplayMode {
    PixelSize size; ///< When not full screen.
    bool fullscreen = false;
    bool vsync = false;

    bool operator==(const DisplayMode&) const = default;
};

/// Position and texture place are in pixels. The colour is premultiplied by its alpha.
struct Vertex {
    float x;
    float y;
    std::array<std::uint8_t, 4> color;
    float u;
    float v;
};

using TextureId = std::size_t;

struct DrawStyle {
    PixelRect clip;
    bool opaque = false; ///< Replaces what is there, which is cheaper than blending with it.
    bool smooth = true;

    bool operator==(const DrawStyle&) const = default;
};

struct Rumble {
    float strength = 0; ///< Up to 1.
    float seconds = 0;
};

/// The screen and the input devices. Tests put a fake in its place.
class Window {
public:
    Window() = default;
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    virtual ~Window() = default;

    /// What has happened since the last call. Pads that are there from the start are announced too.
    virtual std::vector<InputEvent> takeEvents() = 0;

    /// What the key's cap says on the user's layout.
    virtual std::string keyLabel(Key key) const = 0;
    virtual std::string clipboard() const = 0;

    virtual PixelSize size() const = 0;
    virtual PixelSize desktopSize() const = 0;
    virtual void setMode(const DisplayMode& mode) = 0;
    virtual void setIcon(const Image& icon) = 0;
    virtual void setPointerVisible(bool visible) = 0;

    /// What draws the pictures, such as "llvmpipe (LLVM 15.0.6, 256 bits)".
    virtual std::string rendererName() const = 0;

    /// Images have premultiplied alpha.
    virtual TextureId createTexture(const Image& image) = 0;
    virtual void updateTexture(TextureId texture, const Image& image, int firstRow, int rowCount) = 0;
    virtual void destroyTexture(TextureId texture) = 0;

    virtual void drawTriangles(std::span<const Vertex> vertices, TextureId texture,
                               const DrawStyle& style) = 0;

    /// What has been drawn since the last `present`.
    virtual Image capture() = 0;
    virtual void present() = 0;

    /// False if this window has no clipboard to write to.
    virtual bool setClipboard(const std::string& /*text*/) { return false; }

    /// The largest that it can be with all of it in view, title bar included.
    virtual PixelSize largestSize() const { return desktopSize(); }
    /// A press for each key and pad control that is down now. For after a time in which events did not come.
    virtual std::vector<InputEvent> heldControls() const { return {}; }
    /// Does nothing if the pad has no motors, or has gone.
    virtual void rumble(std::size_t /*pad*/, Rumble /*rumble*/) {}
};

/// What a window's `largestSize` will be. Throws base::Error if there is no display.
PixelSize largestWindowSize();

/// Throws base::Error if there is no display to open it on.
std::unique_ptr<Window> openWindow(const std::string& title, const DisplayMode& mode);

} // namespace pothole::platform
