#pragma once

#include "pothole/race/road.hpp"
#include "units.hpp"

namespace pothole::view {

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
    // Behind a circuit's start line lies the end of its lap.
    if (road.isCircuit() && metres < reach) metres += toDouble(road.lapLength());
    const double from = metres - reach;
    const double to = metres + reach;
    forEachSection(road, from, to, [&](const race::Section& section, double start, double end) {
        const double overlap = std::min(end, to) - (start == 0 ? from : std::max(start, from));
        shares[section.*property] += static_cast<float>(overlap / (2 * reach));
    });
    return shares;
}

} // namespace pothole::view
