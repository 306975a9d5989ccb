#include "zoning.hpp"

namespace pothole::view {

Zoning::Zoning(const RaceArt& art, const race::Rules& rules, const race::RaceState& state)
    : m_art(art), m_rules(rules), m_state(state) {
    base::Fixed turn;
    for (const race::Section& section : state.road.lap(0).sections()) turn += section.turn;
    m_isClockwise = turn >= 0;
    if (!state.road.isCircuit() || state.circuit) return;

    // On a circuit of one's own, the zones go round until the landmark is where it was put.
    const race::Lap& lap = state.road.lap(0);
    const auto marked =
        std::ranges::find(lap.sections(), rules.level(state.level).landmark, &race::Section::landmark);
    const std::optional<double> middle = landmarkMiddle();
    if (marked != lap.sections().end() && middle)
        m_cycleStart = toDouble(lap.startOf(static_cast<std::size_t>(marked - lap.sections().begin())) +
                                marked->length / 2) -
                       *middle;
}

Locality Zoning::inCycle(const Scenery& scenery, double lapStart, double along) const {
    double cycle = 0;
    for (const Zone& zone : scenery.zones) cycle += zone.length;
    const double lapLength = toDouble(m_state.road.lapLength());
    const double stretch = lapLength / std::max(1.0, std::round(lapLength / cycle)) / cycle;
    const double forward = m_state.road.isCircuit() && m_isClockwise != scenery.isClockwise ? -1 : 1;

    double into = forward * (along - m_cycleStart) / stretch;
    into -= cycle * std::floor(into / cycle);
    auto zone = scenery.zones.begin();
    for (; zone + 1 != scenery.zones.end() && into >= zone->length; ++zone) into -= zone->length;
    return {&scenery, &*zone, lapStart + along + forward * stretch * (zone->length / 2 - into),
            m_isClockwise ? 1.F : -1.F, forward};
}

std::optional<Locality> Zoning::atLandmark(const race::Lap& lap, double lapStart, double along,
                                           const Scenery& home) const {
    constexpr double longestHalf = 110;
    const std::size_t last = lap.sectionIndexAt(toFixed(along + longestHalf));
    for (auto index = lap.sectionIndexAt(toFixed(along - longestHalf)); index <= last; ++index) {
        const std::optional<std::string>& name = lap.sections()[index].landmark;
        // A circuit goes through all of its own place's zones anyway.
        if (!name || (lap.isCircuit() && home.zoneNamed(*name))) continue;
        const Scenery* scenery = m_art.sceneryWithZone(*name);
        const double middle = toDouble(lap.startOf(index) + lap.startOf(index + 1)) / 2;
        if (scenery && std::abs(along - middle) < longestHalf)
            return Locality{scenery, scenery->zoneNamed(*name), lapStart + middle, m_isClockwise ? 1.F : -1.F,
                            1};
    }
    return std::nullopt;
}

Locality Zoning::at(double metres) const {
    const race::Road& road = m_state.road;
    if (road.isCircuit())
        metres -= toDouble(road.lapLength()) * std::floor(metres / toDouble(road.lapLength()));
    const int lapIndex = road.lapIndexAt(toFixed(metres));
    const race::Lap& lap = road.lap(lapIndex);
    const double lapStart = toDouble(road.lapStart(lapIndex));
    const double along = metres - lapStart;
    const race::Level& level = m_rules.level(m_state.levelAt(toFixed(metres)));
    if (const auto landmark = atLandmark(lap, lapStart, along, m_art.scenery(level, level.home)))
        return *landmark;
    return inCycle(m_art.scenery(level, lap.sections()[lap.sectionIndexAt(toFixed(along))].environment),
                   lapStart, along);
}

std::optional<double> Zoning::landmarkMiddle() const {
    constexpr double stride = 10;
    const std::string& name = m_rules.level(m_state.level).landmark;
    for (int step = 0; step * stride < toDouble(m_state.road.lapLength()); ++step) {
        const Locality here = at(step * stride);
        if (here.zone->name == name && at(here.middle).zone == here.zone) return here.middle;
    }
    return std::nullopt;
}

} // namespace pothole::view
