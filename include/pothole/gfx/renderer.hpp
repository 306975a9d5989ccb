#pragma once

#include "pothole/gfx/canvas.hpp"

#include <future>
#include <map>

namespace pothole::gfx {

/// Puts canvases on a window. It makes textures when they are first needed, and drops idle ones.
class Renderer {
public:
    /// Starts reading a baked page in the background. May be called before there is a window.
    void prefetch(const Page& page, bool doubled);

    /// Always the same window. Throws base::Error if a page cannot be read.
    void draw(const Canvas& canvas, platform::Window& window);

private:
    struct Entry {
        std::future<platform::Image> reading;
        std::optional<platform::TextureId> texture;
        std::int64_t lastFrame = 0;
    };

    Entry& entryFor(const Page& page, bool doubled);
    platform::TextureId textureFor(const Page& page, bool doubled, platform::Window& window);

    std::map<std::pair<std::uint64_t, bool>, Entry> m_entries;
    std::int64_t m_frame = 0;
};

/// Whether a window of this size is drawn from the pages baked at twice the size.
bool wantsDoubledPages(platform::PixelSize window);

} // namespace pothole::gfx
