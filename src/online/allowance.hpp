#pragma once

#include "messages.hpp"

namespace pothole::online {

/// How much work one client may cause: a store of points that fills at a steady rate.
class Allowance {
public:
    /// A client keeps to a `share` of what the server grants, so that no bunching on the way gets it sent
    /// away.
    explicit Allowance(Time now, int share = 1) : m_share(share), m_filledAt(now) {}

    /// False, and nothing is spent, if there are too few points for this encoded ToServer.
    bool spend(std::string_view message, Time now) {
        m_points = std::min(capacity, m_points + (now - m_filledAt).count() / microsecondsPerPoint);
        m_filledAt = now - (now - m_filledAt) % microsecondsPerPoint;
        const std::int64_t cost = costOf(message) * m_share;
        if (cost > m_points) return false;
        m_points -= cost;
        return true;
    }

private:
    static constexpr std::int64_t capacity = 3 * std::int64_t{longestToServer};
    static constexpr int microsecondsPerPoint = 10;

    static std::int64_t costOf(std::string_view message) {
        if (isKind<OwnKeys>(message)) return 200 + std::ssize(message);
        return (isKind<Request>(message) ? 100'000 : 2000) + std::ssize(message);
    }

    int m_share;
    std::int64_t m_points = capacity;
    Time m_filledAt;
};

} // namespace pothole::online
