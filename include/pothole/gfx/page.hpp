#pragma once

#include "pothole/gfx/geometry.hpp"
#include "pothole/platform/image.hpp"

namespace pothole::gfx {

/// A picture that things are drawn from. It needs no display: only the Renderer makes a texture of it.
class Page {
public:
    /// Baked at two sizes, as STEM.png and STEM@2x.png. Throws base::Error if either is missing.
    explicit Page(const std::filesystem::path& stem);

    /// Painted while the game runs, with premultiplied alpha. It starts transparent.
    Page(int width, int height);

    Page(const Page&) = delete;
    Page& operator=(const Page&) = delete;

    std::uint64_t id() const { return m_id; }
    bool isBaked() const { return !m_stem.empty(); }
    std::filesystem::path file(bool doubled) const;

    const platform::Image& image() const { return m_image; }

    /// For painting. Say which rows will change.
    platform::Image& paint(int firstRow, int rowCount);

    /// The first row and the number of rows painted since the last call.
    std::pair<int, int> takePaintedRows() const;

private:
    std::uint64_t m_id;
    std::filesystem::path m_stem;
    platform::Image m_image;
    mutable int m_paintedFrom = 0;
    mutable int m_paintedTo = 0;
};

/// A part of a page. `source` and `anchor` are in the pixels of its smaller size.
struct Sprite {
    const Page* page = nullptr;
    Rect source;
    Vec2 anchor; ///< From the top left of `source`.
};

} // namespace pothole::gfx
