#pragma once

#include "pothole/base/text_file.hpp"
#include "pothole/platform/socket.hpp"

namespace pothole::net {

/// A socket that holds on to what it cannot send yet, up to a limit.
class Channel {
public:
    static constexpr std::size_t mostQueued = 64 * base::kibibyte;
    static constexpr std::size_t mostRead = 4 * base::kibibyte;

    explicit Channel(platform::Socket socket) : m_socket(std::move(socket)) {}

    void queue(std::string_view bytes) { m_queued += bytes; }

    /// Sends what the system will take. False once the connection has ended, or the peer has stopped reading
    /// for so long that the queue is over its limit.
    bool flush();
    bool isFlushed() const { return m_queued.empty(); }

    /// What has arrived, a bounded piece at a time. Nothing once the connection has ended.
    std::optional<std::string> read();

    void finishSending() const { m_socket.finishSending(); }
    platform::SocketWatch watch() const { return {m_socket.handle(), !isFlushed()}; }

private:
    platform::Socket m_socket;
    std::string m_queued;
};

} // namespace pothole::net
