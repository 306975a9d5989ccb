#include "pothole/platform/socket.hpp"

#include "sfml_version.hpp"
#include "socket_os.hpp"

#include <SFML/Network/IpAddress.hpp>
#include <SFML/Network/TcpListener.hpp>
#include <SFML/Network/TcpSocket.hpp>
#include <SFML/Network/UdpSocket.hpp>

namespace pothole::platform {
namespace {

std::optional<std::size_t> bytesUnlessEnded(sf::Socket::Status status, std::size_t count) {
    const bool ended = status == sf::Socket::Status::Disconnected || status == sf::Socket::Status::Error;
    return ended ? std::nullopt : std::optional(count);
}

} // namespace

/// A non-blocking SFML socket that shows its handle and can take one over. SFML allows both only to
/// subclasses.
template <class SfmlSocket>
class OpenedUp : public SfmlSocket {
public:
    OpenedUp() { this->setBlocking(false); }
    explicit OpenedUp(SocketHandle owned) : OpenedUp() { this->create(static_cast<sf::SocketHandle>(owned)); }

    SocketHandle handle() const {
#if POTHOLE_SFML_3
        return static_cast<SocketHandle>(this->getNativeHandle());
#else
        return static_cast<SocketHandle>(this->getHandle());
#endif
    }
};

class Socket::Native : public OpenedUp<sf::TcpSocket> {
    using OpenedUp::OpenedUp;
};

class Listener::Native : public OpenedUp<sf::TcpListener> {
    using OpenedUp::OpenedUp;
};

class WakeUpSocket::Native : public OpenedUp<sf::UdpSocket> {
    using OpenedUp::OpenedUp;
};

Socket::Socket(std::unique_ptr<Native> native) : m_native(std::move(native)) {
    socket_os::tuneConnection(handle());
}

Socket::Socket(Socket&& other) noexcept = default;
Socket& Socket::operator=(Socket&& other) noexcept = default;
Socket::~Socket() = default;

Socket Socket::connect(const std::string& host, std::uint16_t port, std::chrono::milliseconds timeout) {
    return Socket(std::make_unique<Native>(socket_os::connectTo(socket_os::lookUpHost(host), port, timeout)));
}

std::optional<std::size_t> Socket::send(std::string_view bytes) {
    if (bytes.empty()) return 0;
    std::size_t sent = 0;
    const auto status = m_native->send(bytes.data(), bytes.size(), sent);
    return bytesUnlessEnded(status, sent);
}

std::optional<std::size_t> Socket::receive(std::span<char> buffer) {
    std::size_t received = 0;
    const auto status = m_native->receive(buffer.data(), buffer.size(), received);
    return bytesUnlessEnded(status, received);
}

void Socket::finishSending() const {
    socket_os::finishSending(handle());
}

SocketHandle Socket::handle() const {
    return m_native->handle();
}

Listener::Listener(const std::string& host, std::uint16_t port) {
    const std::uint32_t address = socket_os::lookUpHost(host);
    m_native = std::make_unique<Native>(socket_os::listenOn(address, port));
    m_host = sf::IpAddress(address).toString();
}

Listener::~Listener() = default;

std::optional<Socket> Listener::accept() {
    auto accepted = std::make_unique<Socket::Native>();
    const auto status = m_native->accept(*accepted);
    if (status == sf::Socket::Status::Error)
        throw SocketError(SocketFault::System, "cannot accept a connection");
    if (status != sf::Socket::Status::Done) return std::nullopt;
    return Socket(std::move(accepted));
}

std::uint16_t Listener::port() const {
    return m_native->getLocalPort();
}

SocketHandle Listener::handle() const {
    return m_native->handle();
}

// A socket rather than a pipe, because Windows can wait for nothing else together with sockets.
WakeUpSocket::WakeUpSocket() : m_native(std::make_unique<Native>(socket_os::datagramsToItself())) {}

WakeUpSocket::~WakeUpSocket() = default;

void WakeUpSocket::ring() const {
    socket_os::sendOneByte(handle());
}

SocketHandle WakeUpSocket::handle() const {
    return m_native->handle();
}

} // namespace pothole::platform
