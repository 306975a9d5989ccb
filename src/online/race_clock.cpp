#include "race_clock.hpp"

#include <algorithm>
#include <utility>

namespace pothole::online {

void RaceClock::hear(int lead) {
    constexpr std::size_t remembered = 64;
    m_leads.push_back(lead);
    if (m_leads.size() > remembered) m_leads.pop_front();
    // The slowest tenth are left out, so that one hiccup does not move the clock.
    std::vector<int> leads(m_leads.begin(), m_leads.end());
    const auto usual = leads.begin() + (std::ssize(leads) - 1) * 9 / 10;
    std::ranges::nth_element(leads, usual);
    m_usualLead = std::chrono::milliseconds(*usual);
}

std::optional<Time> RaceClock::read(Time sinceStampZero, Time margin) {
    constexpr Time worthAJump = std::chrono::milliseconds(250);
    constexpr Time settlingTime = std::chrono::milliseconds(500);
    constexpr int gentleness = 20; // It runs at most 5% fast or slow.
    if (m_leads.empty()) return std::nullopt;

    const Time passed = std::min(sinceStampZero - std::exchange(m_readAt, sinceStampZero), settlingTime);
    const Time wanted = m_usualLead + margin;
    if (!m_offset || abs(wanted - *m_offset) > worthAJump) m_offset = wanted;
    const Time error = wanted - *m_offset;
    *m_offset +=
        std::clamp(error * passed.count() / settlingTime.count(), -passed / gentleness, passed / gentleness);
    return sinceStampZero + *m_offset;
}

} // namespace pothole::online
