#pragma once

#include "messages.hpp"

#include <map>

namespace pothole::online {

/// Pairs the server's hashes with this machine's, whichever comes first.
class HashChecks {
public:
    void addOwn(int tick, std::uint64_t hash) { pair(m_own, m_servers, tick, hash); }
    void addServers(int tick, std::uint64_t hash) { pair(m_servers, m_own, tick, hash); }

    bool hasDiffered() const { return m_hasDiffered; }

private:
    using Hashes = std::map<int, std::uint64_t>;

    void pair(Hashes& side, Hashes& otherSide, int tick, std::uint64_t hash) {
        if (tick % ticksPerCheck != 0) return;
        if (const auto other = otherSide.extract(tick)) {
            m_hasDiffered = m_hasDiffered || other.mapped() != hash;
        } else {
            side[tick] = hash;
        }
    }

    Hashes m_own;
    Hashes m_servers;
    bool m_hasDiffered = false;
};

} // namespace pothole::online
