#include "pothole/gfx/page.hpp"

#include "pothole/base/error.hpp"
#include "pothole/base/text.hpp"

#include <atomic>
#include <utility>

namespace pothole::gfx {
namespace {

std::uint64_t newPageId() {
    static std::atomic<std::uint64_t> next;
    return next++;
}

} // namespace

// NOLINTNEXTLINE(modernize-pass-by-value): made a dozen times in a run.
Page::Page(const std::filesystem::path& stem) : m_id(newPageId()), m_stem(stem) {
    for (const bool doubled : {false, true}) {
        std::error_code unreadable;
        if (!is_regular_file(file(doubled), unreadable))
            base::fail("{}: no such file", base::pathText(file(doubled)));
    }
}

Page::Page(int width, int height) : m_id(newPageId()), m_image(platform::Image::blank(width, height)) {}

std::filesystem::path Page::file(bool doubled) const {
    return std::filesystem::path(m_stem) += doubled ? "@2x.png" : ".png";
}

platform::Image& Page::paint(int firstRow, int rowCount) {
    m_paintedFrom = m_paintedTo == 0 ? firstRow : std::min(m_paintedFrom, firstRow);
    m_paintedTo = std::max(m_paintedTo, firstRow + rowCount);
    return m_image;
}

std::pair<int, int> Page::takePaintedRows() const {
    const int first = std::exchange(m_paintedFrom, 0);
    return {first, std::exchange(m_paintedTo, 0) - first};
}

} // namespace pothole::gfx
