#include "pothole/net/channel.hpp"

namespace pothole::net {

bool Channel::flush() {
    const auto sent = m_socket.send(m_queued);
    if (sent) m_queued.erase(0, *sent);
    return sent && m_queued.size() <= mostQueued;
}

std::optional<std::string> Channel::read() {
    std::array<char, mostRead> buffer;
    const auto count = m_socket.receive(buffer);
    if (!count) return std::nullopt;
    return std::string(buffer.data(), *count);
}

} // namespace pothole::net
