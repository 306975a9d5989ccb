#include "pothole/gfx/canvas.hpp"

#include "pothole/gfx/renderer.hpp"
#include "pothole/gfx/shapes.hpp"

namespace pothole::gfx {
namespace {

constexpr float widestView = 2560;
constexpr std::array<std::size_t, 6> quadOrder{0, 1, 2, 2, 1, 3};

std::uint8_t toByte(float channel) {
    return static_cast<std::uint8_t>(std::clamp(channel * 255 + 0.5F, 0.F, 255.F)); // NOLINT(*-roundings)
}

int nearestPixel(float place) {
    return static_cast<int>(std::lround(place));
}

} // namespace

void Canvas::begin(platform::PixelSize window) {
    m_typeface.clearIfFull();
    m_vertices.clear();
    m_batches.clear();
    m_expected.clear();
    m_doubled = wantsDoubledPages(window);

    const Vec2 size{real(std::max(window.width, 1)), real(std::max(window.height, 1))};
    const float scale = std::min(size.x / stage.width, size.y / stage.height);
    m_bounds = Rect::around(stage.middle(), std::min(size.x / scale, widestView), stage.height);

    // Bars wherever the picture does not reach.
    m_state = {.style = {.clip = {0, 0, window.width, window.height}, .opaque = true}};
    const Rect picture = Rect::around(size * 0.5F, m_bounds.width * scale, m_bounds.height * scale);
    if (picture.x >= 0.5F || picture.y >= 0.5F) {
        const Rect bar =
            picture.x > picture.y ? Rect{0, 0, picture.x + 1, size.y} : Rect{0, 0, size.x, picture.y + 1};
        fillRect(*this, bar, colors::black);
        fillRect(*this, bar.moved(size - Vec2{bar.width, bar.height}), colors::black);
    }

    const Vec2 corner = size * 0.5F - stage.middle() * scale;
    m_state.offset = {std::round(corner.x), std::round(corner.y)};
    m_state.scale = scale;
    m_state.style.opaque = false;
    clip(m_bounds);
    m_stageState = m_state;
}

Vec2 Canvas::fromWindow(int x, int y) const {
    return (Vec2{real(x), real(y)} - m_stageState.offset) * (1 / m_stageState.scale);
}

Rect Canvas::onStage(const Rect& area) const {
    const Vec2 corner = (toPixels(area.corner()) - m_stageState.offset) * (1 / m_stageState.scale);
    const float scale = m_state.scale / m_stageState.scale;
    return {corner.x, corner.y, area.width * scale, area.height * scale};
}

Vec2 Canvas::snapped(Vec2 point) const {
    const Vec2 pixel = toPixels(point);
    return (Vec2{std::round(pixel.x), std::round(pixel.y)} - m_state.offset) * (1 / m_state.scale);
}

void Canvas::translate(Vec2 by) {
    m_state.offset += by * m_state.scale;
}

void Canvas::zoom(float factor) {
    m_state.scale *= factor;
}

void Canvas::clip(const Rect& area) {
    const Rect kept = area.overlap(clipArea());
    const Vec2 from = toPixels(kept.corner());
    const Vec2 to = toPixels({kept.right(), kept.bottom()});
    const int x = nearestPixel(from.x);
    const int y = nearestPixel(from.y);
    m_state.style.clip = {x, y, std::max(0, nearestPixel(to.x) - x), std::max(0, nearestPixel(to.y) - y)};
}

Rect Canvas::clipArea() const {
    const auto& [x, y, width, height] = m_state.style.clip;
    const Vec2 corner = (Vec2{real(x), real(y)} - m_state.offset) * (1 / m_state.scale);
    return {corner.x, corner.y, real(width) / m_state.scale, real(height) / m_state.scale};
}

void Canvas::sprite(const Sprite& sprite, Vec2 at, const SpriteStyle& style) {
    const Vec2 scale = style.stretch * style.scale;
    const Rect box{-sprite.anchor.x * scale.x, -sprite.anchor.y * scale.y, sprite.source.width * scale.x,
                   sprite.source.height * scale.y};
    if (style.rotation == 0 && scale.x > 0 && scale.y > 0) {
        picture(sprite, box.moved(at), style.tint, style.tint);
        return;
    }
    const Vec2 across = Vec2{1, 0}.rotated(style.rotation);
    const Vec2 down{-across.y, across.x};
    const auto corner = [&](float u, float v) {
        return Corner{
            at + across * (box.x + box.width * u) + down * (box.y + box.height * v), {u, v}, style.tint};
    };
    quad(sprite, {corner(0, 0), corner(1, 0), corner(0, 1), corner(1, 1)});
}

void Canvas::picture(const Sprite& sprite, const Rect& area, Color top, Color bottom) {
    const Rect shown = area.overlap(clipArea());
    if (shown.isEmpty()) return;
    const auto corner = [&](float x, float y) {
        const Vec2 source{(x - area.x) / area.width, (y - area.y) / area.height};
        return Corner{{x, y}, source, mix(top, bottom, source.y)};
    };
    const std::array corners{corner(shown.x, shown.y), corner(shown.right(), shown.y),
                             corner(shown.x, shown.bottom()), corner(shown.right(), shown.bottom())};
    add(sprite, corners, quadOrder);
}

void Canvas::quad(const Sprite& sprite, const std::array<Corner, 4>& corners) {
    const Rect visible = clipArea();
    const auto all = [&](auto isOutside) { return std::ranges::all_of(corners, isOutside, &Corner::at); };
    if (all([&](Vec2 at) { return at.x < visible.x; }) ||
        all([&](Vec2 at) { return at.x > visible.right(); }) ||
        all([&](Vec2 at) { return at.y < visible.y; }) ||
        all([&](Vec2 at) { return at.y > visible.bottom(); })) {
        return;
    }
    add(sprite, corners, quadOrder);
}

void Canvas::triangle(const Sprite& sprite, const std::array<Corner, 3>& corners) {
    add(sprite, corners, std::span(quadOrder).first(3));
}

void Canvas::add(const Sprite& sprite, std::span<const Corner> corners, std::span<const std::size_t> order) {
    if (m_state.style.clip.width == 0 || m_state.style.clip.height == 0) return;
    platform::DrawStyle style = m_state.style;
    // One colour needs no filtering, and so can share a batch with text.
    if (&sprite == &solid()) style.smooth = false;
    if (m_batches.empty() || m_batches.back().page != sprite.page || m_batches.back().style != style)
        m_batches.push_back({sprite.page, style, m_vertices.size(), 0});
    const float density = m_doubled && sprite.page->isBaked() ? 2 : 1;
    std::array<platform::Vertex, 4> made{};
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec2 pixel = toPixels(corners[i].at);
        const Color color = corners[i].color.faded(m_state.opacity);
        made[i] = {pixel.x,
                   pixel.y,
                   {toByte(color.r), toByte(color.g), toByte(color.b), toByte(color.a)},
                   (sprite.source.x + sprite.source.width * corners[i].source.x) * density,
                   (sprite.source.y + sprite.source.height * corners[i].source.y) * density};
    }
    for (const std::size_t i : order) m_vertices.push_back(made[i]);
    m_batches.back().vertexCount += order.size();
}

} // namespace pothole::gfx
