#include "across.hpp"

#include "view/world/landscape.hpp"

namespace pothole::view {

using namespace gfx;

Across::Across(const DrawContext& view, double metres)
    : m_view(view), m_station(view.camera.shape.at(metres)), m_middle(view.camera.toWorld(m_station.middle)),
      m_facing(view.camera.facingAt(metres)), m_edge(m_station.edge) {}

void Across::band(const Sprite& sprite, const End& first, const End& second) const {
    const auto corner = [&](const End& end, float v) {
        return Corner{point(end.x, v * sprite.source.height - sprite.anchor.y), {end.u, v}, end.color};
    };
    m_view.canvas.quad(sprite, {corner(first, 0), corner(second, 0), corner(first, 1), corner(second, 1)});
}

void Across::lay(const Sprite& sprite, float from, float to, Color color, float leftmost,
                 float rightmost) const {
    const auto cut = [&](float x) {
        const float kept = std::clamp(x, leftmost, rightmost);
        return End{kept, ramp(kept, from, to), color};
    };
    if (cut(from).x != cut(to).x) band(sprite, cut(from), cut(to));
}

void Across::tile(const Sprite& sprite, float from, float to, Color color,
                  std::optional<Color> lastColor) const {
    const long count = std::max(1L, std::lround(std::abs(to - from) / sprite.source.width));
    for (long i = 0; i < count; ++i) {
        band(sprite, {mix(from, to, real(i) / real(count)), 0, color},
             {mix(from, to, real(i + 1) / real(count)), 1,
              i + 1 == count ? lastColor.value_or(color) : color});
    }
}

float Across::roomOn(float side) const {
    constexpr float least = 100;
    constexpr float most = 1100;
    constexpr float stride = 125;
    constexpr float spare = 190;
    float room = least;
    while (room < most &&
           m_view.camera.shape.locate(m_station.across(side * (m_edge + room + stride))).clearance > spare)
        room += stride;
    return m_edge + room;
}

float Across::dryRoomOn(float side) const {
    constexpr float stride = 24;
    const float most = roomOn(side);
    float room = m_edge + barrierOffset;
    while (room < most && !m_view.landscape.isWaterAt(m_station.across(side * (room + stride))))
        room += stride;
    return room;
}

} // namespace pothole::view
