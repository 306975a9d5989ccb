#pragma once

#include "line_quality.hpp"
#include "online/datagram_socket.hpp"
#include "online/enet_transport.hpp"

#include <map>

namespace pothole::online::lab {

/// Stands between real clients and a real server, all on loopback, and delays, drops and doubles datagrams.
class Relay {
public:
    /// With their IP and UDP headers, and before any is lost.
    struct Traffic {
        std::int64_t bytesToServer = 0;
        std::int64_t bytesToClient = 0;
    };

    /// Port 0 picks a free one.
    Relay(std::uint16_t port, std::uint16_t serverPort, LineQuality quality);

    /// Its port is 0 if it could not be opened.
    Address address() const { return loopback(m_front.port()); }
    /// Call every millisecond or so.
    void update();

    /// By the client's port.
    const std::map<std::uint16_t, Traffic>& traffic() const { return m_traffic; }

private:
    struct Held {
        const DatagramSocket* by;
        std::uint16_t to;
        std::string bytes;
    };

    static Address loopback(std::uint16_t port) { return {std::string(net::thisMachineOnly), port}; }
    void hold(const Held& datagram, std::int64_t& count);

    std::uint16_t m_serverPort;
    LineQuality m_quality;
    base::Random m_random = base::Random::seeded(1);
    DatagramSocket m_front;
    std::map<std::uint16_t, DatagramSocket>
        m_backs; // One for each client, so that the server can tell them apart.
    std::map<std::uint16_t, Traffic> m_traffic;
    std::multimap<Time, Held> m_held;
};

} // namespace pothole::online::lab
