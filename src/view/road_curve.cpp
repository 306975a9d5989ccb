#include "road_curve.hpp"

namespace pothole::view {
namespace {

constexpr std::int64_t rowsBehind = 24;
constexpr std::int64_t rowsAhead = 36;

} // namespace

void RoadCurve::follow(const race::Road& road, const race::Tuning& tuning, double metres) {
    const auto shiftAcross = [&](std::int64_t row) {
        const base::Fixed bend =
            road.surfaceAt(toFixed((static_cast<double>(row) + 0.5) * metresPerRow)).bend;
        return toDouble(bend * tuning.steering.bendSlope) * metresPerRow * double{pixelsPerLane};
    };
    const auto lastRow = [&] { return m_firstRow + std::ssize(m_middles) - 1; };
    const std::int64_t row = floorToInteger(metres / metresPerRow);
    if (m_middles.empty() || row < m_firstRow || row > lastRow()) {
        m_firstRow = row;
        m_middles = {0};
    }
    while (lastRow() < row + rowsAhead) m_middles.push_back(m_middles.back() + shiftAcross(lastRow()));
    while (m_firstRow > row - rowsBehind) m_middles.push_front(m_middles.front() - shiftAcross(--m_firstRow));
    for (; m_firstRow < row - rowsBehind; ++m_firstRow) m_middles.pop_front();
}

double RoadCurve::middleAt(double metres) const {
    const auto last = static_cast<double>(m_middles.size() - 1);
    const double place = std::clamp(metres / metresPerRow - static_cast<double>(m_firstRow), 0.0, last);
    const auto index = static_cast<std::size_t>(std::min(place, last - 1));
    return std::lerp(m_middles[index], m_middles[index + 1], place - static_cast<double>(index));
}

float RoadCurve::slopeAt(double metres) const {
    return static_cast<float>(middleAt(metres + metresPerRow) - middleAt(metres - metresPerRow)) /
           (2 * rowHeight);
}

} // namespace pothole::view
