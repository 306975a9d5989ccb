#pragma once

#include "transport.hpp"

#include <deque>

namespace pothole::online {

/// A client's idea of the race's time. It runs so far ahead of the server that keys sent now arrive just
/// before they are needed, and gets there by running a little fast or slow.
class RaceClock {
public:
    /// See LoggedKeys::lead.
    void hear(int lead);

    /// The race's time, `margin` further ahead than the leads ask for. Nothing until one has been heard.
    std::optional<Time> read(Time sinceStampZero, Time margin);

private:
    std::deque<int> m_leads;
    Time m_usualLead{};
    std::optional<Time> m_offset;
    Time m_readAt{};
};

} // namespace pothole::online
