#include "camera.hpp"

namespace pothole::scenes::sandbox {
namespace {

using namespace gfx;

constexpr double smallestCell = 0x1p-54;
constexpr double largestCell = 64;
constexpr double largestFittedCell = 20;
/// Keeps a fitted pattern, and a cursor moved by keys, clear of the panels.
constexpr float clearance = 100;
constexpr float glideDelay = 0.22F;
constexpr float fastestGlide = 900;

Vec2 nearestWithin(const Rect& area, Vec2 point) {
    return {std::clamp(point.x, area.x, area.right()), std::clamp(point.y, area.y, area.bottom())};
}

} // namespace

Camera::Camera(const Rect& area) : m_view(area, smallestCell, largestCell), m_cursor(area.middle()) {}

void Camera::setArea(const Rect& area) {
    m_view.setArea(area);
    point(m_cursor);
}

std::optional<Cell> Camera::cellAt(Vec2 point) const {
    const auto [x, y] = m_view.tileAt(point);
    return life::isWithinReach({x, y}, 0) ? std::optional(Cell{x, y}) : std::nullopt;
}

void Camera::point(Vec2 at) {
    m_cursor = nearestWithin(m_view.area(), at);
}

void Camera::zoom(float doublings) {
    constexpr float mostOwed = 8;
    // Far out there are fifty doublings to cross, and nothing small to aim at.
    const float haste = m_view.tileSize() < 0x1p-12 ? 2 : 1;
    m_doublingsOwed = std::clamp(m_doublingsOwed + doublings * haste, -mostOwed, mostOwed);
}

void Camera::fit(const Pattern& pattern) {
    m_view.fit(tilesOf(pattern.box().value_or(life::Box{})), clearance);
    m_cursor = m_view.area().middle();
    m_view.zoomAbout(m_cursor, std::min(1.0, largestFittedCell / m_view.tileSize()));
    m_doublingsOwed = 0;
}

float Camera::tapLength() const {
    return showsCells() ? real(m_view.tileSize()) : 16;
}

void Camera::nudge(ui::Action direction) {
    // A held direction repeats, but by then the glide has taken over.
    if (m_heldFor > glideDelay) return;
    m_heldFor = 0;
    if (showsCells()) m_cursor = m_view.rectOf(m_view.tileAt(m_cursor)).middle();
    push(ui::stepOf(direction) * tapLength());
}

void Camera::push(Vec2 by) {
    const Vec2 wanted = m_cursor + by;
    m_cursor = nearestWithin(m_view.area().grown(-clearance), wanted);
    m_view.pan(m_cursor - wanted);
}

void Camera::update(float seconds, const ui::Controls& controls, bool carefully) {
    if (m_heldFor) glide(seconds, controls, carefully);
    if (m_doublingsOwed == 0) return;
    const float now = m_doublingsOwed * (std::abs(m_doublingsOwed) < 0.01F ? 1 : easeShare(seconds, 0.035F));
    m_doublingsOwed -= now;
    m_view.zoomAbout(m_cursor, std::exp2(static_cast<double>(now)));
}

void Camera::glide(float seconds, const ui::Controls& controls, bool carefully) {
    using enum ui::Action;
    Vec2 heading;
    for (const ui::Action direction : {Up, Down, Left, Right}) {
        if (controls.isHeld(direction)) heading += ui::stepOf(direction);
    }
    if (heading == Vec2{}) {
        stopGliding();
        return;
    }
    *m_heldFor += seconds;
    if (*m_heldFor <= glideDelay) return;
    const float slowest = std::clamp(tapLength() * 12, 80.F, 400.F);
    const float eagerness = carefully ? 0 : smoothRamp(*m_heldFor, 0.5F, 1.4F);
    push(heading * (mix(slowest, fastestGlide, eagerness) * seconds));
}

} // namespace pothole::scenes::sandbox
