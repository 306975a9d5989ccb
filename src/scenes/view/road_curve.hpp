#pragma once

#include "pothole/gfx/geometry.hpp"
#include "pothole/race/road.hpp"
#include "pothole/race/tuning.hpp"

#include <deque>

namespace pothole::scenes {

/// Cars are drawn larger than life: a lane is as wide as nine metres are long.
inline constexpr float pixelsPerMetre = 9;
inline constexpr float pixelsPerLane = 84;
inline constexpr float roadHalfWidth = 2 * pixelsPerLane;

/// The road is drawn in rows of this height. It divides the height of every strip in the atlas.
inline constexpr float rowHeight = 48;
inline constexpr double metresPerRow = rowHeight / pixelsPerMetre;

inline double toDouble(base::Fixed value) {
    return static_cast<double>(value.raw()) / base::Fixed::scale;
}

inline float toFloat(base::Fixed value) {
    return static_cast<float>(toDouble(value));
}

inline base::Fixed toFixed(double value) {
    return base::Fixed::fromRaw(std::llround(value * base::Fixed::scale));
}

inline std::int64_t floorToInteger(double value) {
    return static_cast<std::int64_t>(std::floor(value));
}

/// Where the middle of the road lies, near one camera. The rules know only its slope.
class RoadCurve {
public:
    /// Makes the curve known for some way behind and ahead of `metres`.
    void follow(const race::Road& road, const race::Tuning& tuning, double metres);

    /// In pixels to the right of an arbitrary line.
    double middleAt(double metres) const;

    /// Pixels to the right for each pixel forward.
    float slopeAt(double metres) const;

private:
    std::int64_t m_firstRow = 0;
    std::deque<double> m_middles;
};

/// Visits each section that overlaps the range, with its start and end in metres from the start of the race.
/// The first section reaches back behind the start line.
template <class Visit>
void forEachSection(const race::Road& road, double from, double to, Visit visit) {
    for (int lapIndex = road.lapIndexAt(toFixed(from));; ++lapIndex) {
        const race::Lap& lap = road.lap(lapIndex);
        const double lapStart = toDouble(road.lapStart(lapIndex));
        for (auto index = lap.sectionIndexAt(toFixed(from - lapStart)); index < lap.sections().size();
             ++index) {
            const double start = lapStart + toDouble(lap.startOf(index));
            const double end = lapStart + toDouble(lap.startOf(index + 1));
            visit(lap.sections()[index], start, end);
            if (end >= to) return;
        }
    }
}

template <class Enum>
using Shares = base::EnumMap<Enum, float>;

/// How much of the road within `reach` of a spot has each value of a property. This is what makes
/// environments, terrains and weather blend into each other.
template <class Enum>
Shares<Enum> sharesAround(const race::Road& road, double metres, double reach,
                          Enum race::Section::* property) {
    Shares<Enum> shares;
    const double from = metres - reach;
    const double to = metres + reach;
    forEachSection(road, from, to, [&](const race::Section& section, double start, double end) {
        const double overlap = std::min(end, to) - (start == 0 ? from : std::max(start, from));
        shares[section.*property] += static_cast<float>(overlap / (2 * reach));
    });
    return shares;
}

} // namespace pothole::scenes
