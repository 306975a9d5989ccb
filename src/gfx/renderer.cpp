#include "pothole/gfx/renderer.hpp"

namespace pothole::gfx {
namespace {

constexpr std::int64_t idleFramesKept = 600;

platform::Image readPremultiplied(const std::filesystem::path& file) {
    platform::Image image = platform::readImage(file);
    for (std::size_t pixel = 0; pixel < image.pixels.size(); pixel += 4) {
        const unsigned alpha = image.pixels[pixel + 3];
        if (alpha == 255) continue;
        for (std::size_t channel = pixel; channel < pixel + 3; ++channel) {
            image.pixels[channel] = static_cast<std::uint8_t>((image.pixels[channel] * alpha + 127) / 255);
        }
    }
    return image;
}

} // namespace

bool wantsDoubledPages(platform::PixelSize window) {
    return std::min(real(window.width) / stage.width, real(window.height) / stage.height) > 1.15F;
}

void Renderer::prefetch(const Page& page, bool doubled) {
    Entry& entry = entryFor(page, doubled);
    if (page.isBaked() && !entry.texture && !entry.reading.valid()) {
        entry.reading = std::async(std::launch::async, readPremultiplied, page.file(doubled));
    }
}

void Renderer::draw(const Canvas& canvas, platform::Window& window) {
    ++m_frame;
    const bool doubled = canvas.usesDoubledPages();
    for (const Page* page : canvas.expected()) prefetch(*page, doubled);
    for (const Batch& batch : canvas.batches()) {
        window.drawTriangles(std::span(canvas.vertices()).subspan(batch.firstVertex, batch.vertexCount),
                             textureFor(*batch.page, doubled, window), batch.style);
    }
    std::erase_if(m_entries, [&](const auto& keyAndEntry) {
        const Entry& entry = keyAndEntry.second;
        const bool idle = m_frame - entry.lastFrame > idleFramesKept;
        if (idle && entry.texture) window.destroyTexture(*entry.texture);
        return idle;
    });
}

Renderer::Entry& Renderer::entryFor(const Page& page, bool doubled) {
    Entry& entry = m_entries[{page.id(), doubled && page.isBaked()}];
    entry.lastFrame = m_frame;
    return entry;
}

platform::TextureId Renderer::textureFor(const Page& page, bool doubled, platform::Window& window) {
    Entry& entry = entryFor(page, doubled);
    const auto [firstRow, rowCount] = page.takePaintedRows();
    if (!entry.texture) {
        prefetch(page, doubled);
        entry.texture =
            page.isBaked() ? window.createTexture(entry.reading.get()) : window.createTexture(page.image());
    } else if (rowCount > 0) {
        window.updateTexture(*entry.texture, page.image(), firstRow, rowCount);
    }
    return *entry.texture;
}

} // namespace pothole::gfx
