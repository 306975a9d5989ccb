#pragma once

#include "enet_transport.hpp"
#include "server.hpp"

#include <atomic>

namespace pothole::online {

/// A server on the real network and the real clock.
class Service {
public:
    /// Throws ListenError.
    Service(const race::Rules& rules, const Address& address, ServerSettings settings);

    const Address& address() const { return m_address; }
    /// By which other machines on the same network reach it. Empty on loopback.
    std::vector<Address> addressesForFriends() const;

    /// Until `mustStop`. It then tells everybody, which takes a moment.
    void run(const std::atomic<bool>& mustStop);

private:
    Notice notice() const;

    std::uint64_t m_rulesDigest;
    std::unique_ptr<Listener> m_listener;
    Address m_address;
    Server m_server;
};

} // namespace pothole::online
