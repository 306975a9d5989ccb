#include "race_feed.hpp"

#include <utility>

namespace pothole::online {

void RaceFeed::hear(const OwnKeys& packet, const Referee& referee, Time now) {
    demand(packet.have.size() == referee.people().size());
    for (std::size_t person = 0; person < packet.have.size(); ++person) {
        const std::size_t seat = referee.people()[person];
        m_has[seat] = std::clamp(packet.have[person], m_has[seat], referee.logs()[seat].size());
    }
    const int lead = referee.millisecondsAt(now) - packet.stamp;
    m_lead = std::max(m_lead.value_or(lead), lead);
    m_hasSpoken = true;
}

std::optional<LoggedKeys> RaceFeed::news(std::uint8_t race, const Referee& referee) {
    constexpr int mostFrames = 600;
    constexpr int mostRuns = 64;
    if (!m_hasSpoken) return std::nullopt;
    LoggedKeys packet = missing(race, referee, mostFrames, mostRuns);
    packet.lead = std::exchange(m_lead, std::nullopt);
    return packet;
}

LoggedKeys RaceFeed::backlog(std::uint8_t race, const Referee& referee) {
    LoggedKeys packet = missing(race, referee, lastFrame, lastFrame);
    for (const Stretch& stretch : packet.stretches) m_has[stretch.seat] = stretch.end();
    return packet;
}

LoggedKeys RaceFeed::missing(std::uint8_t race, const Referee& referee, int mostFrames, int mostRuns) const {
    LoggedKeys packet{race};
    for (const std::size_t seat : referee.people()) {
        const KeyLog& log = referee.logs()[seat];
        if (log.size() > m_has[seat])
            packet.stretches.push_back(log.stretch(seat, m_has[seat], mostFrames, mostRuns));
    }
    return packet;
}

} // namespace pothole::online
