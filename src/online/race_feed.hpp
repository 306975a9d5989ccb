#pragma once

#include "referee.hpp"

namespace pothole::online {

/// What one client has of the referee's logs, and what it is sent next.
class RaceFeed {
public:
    /// Throws BadMessage if the packet does not fit the race.
    void hear(const OwnKeys& packet, const Referee& referee, Time now);

    /// What it lacks, or as much of that as fits in a datagram. Nothing until it has spoken.
    std::optional<LoggedKeys> news(std::uint8_t race, const Referee& referee);
    /// All that it lacks, which must be sent reliably.
    LoggedKeys backlog(std::uint8_t race, const Referee& referee);

private:
    LoggedKeys missing(std::uint8_t race, const Referee& referee, int mostFrames, int mostRuns) const;

    std::array<int, race::maxCars> m_has{};
    std::optional<int> m_lead;
    bool m_hasSpoken = false;
};

} // namespace pothole::online
