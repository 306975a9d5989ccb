#include "plan.hpp"

namespace pothole::editor {
namespace {

constexpr Fixed stationSpacing = 3;

std::vector<race::LapFault> joinedFaults(const race::Track& track) {
    std::vector<race::LapFault> joined;
    for (race::LapFault& fault : lapFaults(track.sections, track.items)) {
        if (!joined.empty() && joined.back().kind == fault.kind && joined.back().to == fault.from) {
            joined.back().to = fault.to;
        } else {
            joined.push_back(std::move(fault));
        }
    }
    return joined;
}

} // namespace

Plan::Plan(Draft draft)
    : m_draft(std::move(draft)), m_road(race::Lap(m_draft.track.sections, {})),
      m_sectionStarts{m_draft.start}, m_faults(joinedFaults(m_draft.track)) {
    for (const race::Section& section : lap().sections())
        m_sectionStarts.push_back(m_sectionStarts.back().after(section));
    const int count = wholeTimes(lap().length(), stationSpacing) + 1;
    for (int index = 0; index <= count; ++index) {
        const Fixed at = lap().length() * (index % count) / count;
        const Pose pose = poseAt(at);
        const race::Surface surface = surfaceAt(at);
        m_stations.push_back({pose.spot, pose.right() * toDouble(race::laneWidth), toDouble(surface.edge),
                              surface.island ? toDouble(surface.island->strip.width) / 2 : 0,
                              lap().sectionIndexAt(at)});
    }
}

Pose Plan::poseAt(Fixed at) const {
    at -= lap().length() * wholeTimes(at, lap().length());
    if (at < 0) at += lap().length();
    const std::size_t index = lap().sectionIndexAt(at);
    return m_sectionStarts[index].along(lap().sections()[index], toDouble(at - lap().startOf(index)));
}

Spot Plan::spotOf(RoadSpot place) const {
    const Pose pose = poseAt(place.at);
    return pose.spot + pose.right() * toDouble(place.lane * race::laneWidth);
}

RoadSpot Plan::locate(Spot spot) const {
    const auto nearest = std::ranges::min_element(
        m_stations, {}, [spot](const Station& station) { return norm(station.middle - spot); });
    // In lanes: to the right, and backward.
    const Spot offset = (spot - nearest->middle) / nearest->lane;
    const double ahead = std::clamp(-offset.imag() * toDouble(race::laneWidth), -spacing(), spacing());
    Fixed at =
        roundTo(toFixed(static_cast<double>(nearest - m_stations.begin()) * spacing() + ahead), 0.1_fx);
    if (at < 0) at += lap().length();
    return {at < lap().length() ? at : 0, roundTo(toFixed(offset.real()), 0.01_fx)};
}

std::pair<Spot, Spot> Plan::bounds() const {
    const auto [left, right] =
        std::ranges::minmax(m_stations, {}, [](const Station& station) { return station.middle.real(); });
    const auto [top, bottom] =
        std::ranges::minmax(m_stations, {}, [](const Station& station) { return station.middle.imag(); });
    return {{left.middle.real(), top.middle.imag()}, {right.middle.real(), bottom.middle.imag()}};
}

} // namespace pothole::editor
