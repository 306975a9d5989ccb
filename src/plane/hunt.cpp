#include "pothole/plane/hunt.hpp"

#include <utility>

namespace pothole::plane {

Hunt::Hunt(Map map) : m_map(std::move(map)), m_chart(m_map.rows(), m_map.columns()) {}

std::optional<Shot> Hunt::shoot(Cell cell) {
    if (!m_map.contains(cell) || isOver()) return std::nullopt;
    const bool hit = isIntact(cell);
    if (m_chart[cell] == Mark::Unknown) m_chart[cell] = hit ? Mark::Hit : Mark::Miss;
    ++m_shots;
    return Shot{cell, hit};
}

bool Hunt::isIntact(Cell cell) const {
    return m_map[cell] == Content::Plane && m_chart[cell] == Mark::Unknown;
}

int Hunt::accuracyPercent() const {
    return m_shots == 0 ? 0 : (100 * hits() + m_shots / 2) / m_shots;
}

} // namespace pothole::plane
