#include "relay.hpp"

namespace pothole::online::lab {

Relay::Relay(std::uint16_t port, std::uint16_t serverPort, LineQuality quality)
    : m_serverPort(serverPort), m_quality(quality), m_front(loopback(port)) {}

void Relay::update() {
    while (auto datagram = m_front.receive()) {
        const std::uint16_t client = datagram->from.port;
        const DatagramSocket& back = m_backs.try_emplace(client, loopback(0)).first->second;
        hold({&back, m_serverPort, std::move(datagram->bytes)}, m_traffic[client].bytesToServer);
    }
    for (const auto& [client, back] : m_backs) {
        while (auto datagram = back.receive())
            hold({&m_front, client, std::move(datagram->bytes)}, m_traffic[client].bytesToClient);
    }
    for (; !m_held.empty() && m_held.begin()->first <= realTime(); m_held.erase(m_held.begin())) {
        const Held& due = m_held.begin()->second;
        due.by->send(loopback(due.to), due.bytes);
    }
}

void Relay::hold(const Held& datagram, std::int64_t& count) {
    constexpr int headerBytes = 28;
    count += std::ssize(datagram.bytes) + headerBytes;
    for (int copies = m_quality.drawCopies(m_random); copies > 0; --copies)
        m_held.emplace(realTime() + m_quality.drawDelay(m_random), datagram);
}

} // namespace pothole::online::lab
