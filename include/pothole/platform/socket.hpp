#pragma once

#include "pothole/base/enum_names.hpp"
#include "pothole/base/error.hpp"

#include <chrono>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

/// TCP over IPv4. Nothing blocks unless it says so.
namespace pothole::platform {

enum class SocketFault { UnknownHost, Refused, Unreachable, PortInUse, NotAllowed, ForeignAddress, System };
constexpr auto enumNames(SocketFault /*tag*/) {
    return base::names("unknown_host", "refused", "unreachable", "port_in_use", "not_allowed",
                       "foreign_address", "system");
}

class SocketError : public base::Error {
public:
    SocketError(SocketFault fault, const std::string& cause) : base::Error(cause), m_fault(fault) {}

    SocketFault fault() const { return m_fault; }

private:
    SocketFault m_fault;
};

/// Wide enough for every system's own kind.
using SocketHandle = std::intptr_t;

class Socket {
public:
    /// Blocks, and the name look-up knows no timeout: keep this off the drawing thread. Throws SocketError.
    static Socket connect(const std::string& host, std::uint16_t port, std::chrono::milliseconds timeout);

    Socket(Socket&& other) noexcept;
    Socket& operator=(Socket&& other) noexcept;
    ~Socket();

    /// How many bytes went or came, which may be none. Nothing once the connection has ended.
    std::optional<std::size_t> send(std::string_view bytes);
    std::optional<std::size_t> receive(std::span<char> buffer);

    /// The peer reads what was sent, and then sees the end.
    void finishSending() const;

    SocketHandle handle() const;

private:
    friend class Listener;
    class Native;

    explicit Socket(std::unique_ptr<Native> native);

    std::unique_ptr<Native> m_native;
};

class Listener {
public:
    /// Port 0 picks a free one. A name, unlike a numeric address, blocks while it is looked up. Throws
    /// SocketError.
    Listener(const std::string& host, std::uint16_t port);
    ~Listener();

    /// Nothing if nobody is waiting. Throws SocketError when the system has no socket to spare.
    std::optional<Socket> accept();

    /// Numeric, such as "127.0.0.1".
    const std::string& host() const { return m_host; }
    std::uint16_t port() const;
    SocketHandle handle() const;

private:
    class Native;

    std::unique_ptr<Native> m_native;
    std::string m_host;
};

/// Lets another thread end a wait. Once rung, it stays readable.
class WakeUpSocket {
public:
    WakeUpSocket();
    ~WakeUpSocket();

    void ring() const;
    SocketHandle handle() const;

private:
    class Native;

    std::unique_ptr<Native> m_native;
};

using Bell = WakeUpSocket; ///< Its name in version 1.0.

struct SocketWatch {
    SocketHandle handle;
    bool wantsToWrite = false;
    bool readable = false; ///< Also when the connection has ended.
    bool writable = false;
};

/// Blocks until one of the sockets is ready, and marks those that are. Without a timeout it may wait for
/// ever.
void waitForSockets(std::span<SocketWatch> watches, std::optional<std::chrono::milliseconds> timeout);

/// The addresses by which other machines may reach this one. Sends nothing to find out.
std::vector<std::string> networkAddresses();
/// For each of them, the address of every machine on its network.
std::vector<std::string> broadcastAddresses();

} // namespace pothole::platform
