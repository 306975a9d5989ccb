#include "socket_os.hpp"

#include <array>
#include <cerrno>
#include <system_error>

#ifdef _WIN32
#include <winsock2.h>
#include <ws2tcpip.h>
#define POTHOLE_SOCKET_ERROR(name) WSA##name
#else
#include <arpa/inet.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>
#define POTHOLE_SOCKET_ERROR(name) name
#endif

namespace pothole::platform {
namespace {

struct NetworkInterface {
    in_addr address;
    in_addr mask;
};

std::string numericText(const in_addr& address) {
    std::array<char, INET_ADDRSTRLEN> text{};
    ::inet_ntop(AF_INET, &address, text.data(), text.size());
    return text.data();
}

#ifdef _WIN32

using OsSocket = SOCKET;
constexpr int connectionPending = WSAEWOULDBLOCK;
constexpr int sendingSide = SD_SEND;
// Windows lets a port be used again at once anyway. Its SO_REUSEADDR would let two servers share one.
constexpr int reuseOption = SO_EXCLUSIVEADDRUSE;

int lastSocketError() {
    return WSAGetLastError();
}

void closeOsSocket(OsSocket socket) {
    closesocket(socket);
}

void prepareOsSocket(OsSocket socket) {
    u_long on = 1;
    ioctlsocket(socket, static_cast<long>(FIONBIO), &on);
}

int pollOsSockets(std::vector<pollfd>& sockets, int milliseconds) {
    return WSAPoll(sockets.data(), static_cast<ULONG>(sockets.size()), milliseconds);
}

std::vector<NetworkInterface> networkInterfaces() {
    std::vector<NetworkInterface> addresses;
    std::array<INTERFACE_INFO, 64> interfaces{};
    DWORD size = 0;
    const OsSocket socket = ::socket(AF_INET, SOCK_DGRAM, 0);
    WSAIoctl(socket, SIO_GET_INTERFACE_LIST, nullptr, 0, interfaces.data(), sizeof interfaces, &size, nullptr,
             nullptr);
    closesocket(socket);
    for (const INTERFACE_INFO& entry : std::span(interfaces).first(size / sizeof(INTERFACE_INFO))) {
        if ((entry.iiFlags & (IFF_UP | IFF_LOOPBACK)) == IFF_UP)
            addresses.push_back({entry.iiAddress.AddressIn.sin_addr, entry.iiNetmask.AddressIn.sin_addr});
    }
    return addresses;
}

#else

using OsSocket = int;
constexpr int connectionPending = EINPROGRESS;
constexpr int sendingSide = SHUT_WR;
constexpr int reuseOption = SO_REUSEADDR;

int lastSocketError() {
    return errno;
}

void closeOsSocket(OsSocket socket) {
    ::close(socket);
}

void prepareOsSocket(OsSocket socket) {
    ::fcntl(socket, F_SETFL, O_NONBLOCK);
    ::fcntl(socket, F_SETFD, FD_CLOEXEC);
}

int pollOsSockets(std::vector<pollfd>& sockets, int milliseconds) {
    return ::poll(sockets.data(), static_cast<nfds_t>(sockets.size()), milliseconds);
}

std::vector<NetworkInterface> networkInterfaces() {
    std::vector<NetworkInterface> addresses;
    ifaddrs* first = nullptr;
    if (::getifaddrs(&first) != 0) return addresses;
    const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(first, ::freeifaddrs);
    for (const ifaddrs* entry = first; entry; entry = entry->ifa_next) {
        if (!entry->ifa_addr || entry->ifa_addr->sa_family != AF_INET) continue;
        if ((entry->ifa_flags & (IFF_UP | IFF_LOOPBACK)) != IFF_UP) continue;
        addresses.push_back({reinterpret_cast<const sockaddr_in*>(entry->ifa_addr)->sin_addr,
                             reinterpret_cast<const sockaddr_in*>(entry->ifa_netmask)->sin_addr});
    }
    return addresses;
}

#endif

SocketFault socketFaultOf(int error) {
    switch (error) {
    case POTHOLE_SOCKET_ERROR(ECONNREFUSED): return SocketFault::Refused;
    case POTHOLE_SOCKET_ERROR(ETIMEDOUT):
    case POTHOLE_SOCKET_ERROR(EHOSTUNREACH):
    case POTHOLE_SOCKET_ERROR(ENETUNREACH): return SocketFault::Unreachable;
    case POTHOLE_SOCKET_ERROR(EADDRINUSE): return SocketFault::PortInUse;
    case POTHOLE_SOCKET_ERROR(EACCES): return SocketFault::NotAllowed;
    case POTHOLE_SOCKET_ERROR(EADDRNOTAVAIL): return SocketFault::ForeignAddress;
    default: return SocketFault::System;
    }
}

[[noreturn]] void throwSocketError(int error) {
    throw SocketError(socketFaultOf(error), std::system_category().message(error));
}

[[noreturn]] void abandonSocket(OsSocket socket, int error) {
    closeOsSocket(socket);
    throwSocketError(error);
}

OsSocket openOsSocket(int type) {
    const OsSocket socket = ::socket(AF_INET, type, 0);
    if (socket == static_cast<OsSocket>(-1)) throwSocketError(lastSocketError());
    prepareOsSocket(socket);
    return socket;
}

void setSocketOption(OsSocket socket, int level, int option, int value) {
    ::setsockopt(socket, level, option, reinterpret_cast<const char*>(&value), sizeof value);
}

/// The system's calls take every kind of address through one pointer type.
struct SocketAddress {
    SocketAddress(std::uint32_t address, std::uint16_t port) {
        ipv4.sin_family = AF_INET;
        ipv4.sin_addr.s_addr = htonl(address);
        ipv4.sin_port = htons(port);
    }

    sockaddr* pointer() { return reinterpret_cast<sockaddr*>(&ipv4); }

    sockaddr_in ipv4{};
    socklen_t size = sizeof ipv4;
};

} // namespace

std::uint32_t socket_os::lookUpHost(const std::string& host) {
    addrinfo wanted{};
    wanted.ai_family = AF_INET;
    addrinfo* found = nullptr;
    if (::getaddrinfo(host.c_str(), nullptr, &wanted, &found) != 0)
        throw SocketError(SocketFault::UnknownHost, "unknown host");
    const std::uint32_t address =
        ntohl(reinterpret_cast<const sockaddr_in*>(found->ai_addr)->sin_addr.s_addr);
    ::freeaddrinfo(found);
    return address;
}

SocketHandle socket_os::listenOn(std::uint32_t address, std::uint16_t port) {
    const OsSocket socket = openOsSocket(SOCK_STREAM);
    setSocketOption(socket, SOL_SOCKET, reuseOption, 1);
    SocketAddress local(address, port);
    if (::bind(socket, local.pointer(), local.size) != 0 || ::listen(socket, SOMAXCONN) != 0) {
        abandonSocket(socket, lastSocketError());
    }
    return static_cast<SocketHandle>(socket);
}

SocketHandle socket_os::connectTo(std::uint32_t address, std::uint16_t port,
                                  std::chrono::milliseconds timeout) {
    const OsSocket socket = openOsSocket(SOCK_STREAM);
    SocketAddress remote(address, port);
    if (::connect(socket, remote.pointer(), remote.size) != 0 && lastSocketError() != connectionPending) {
        abandonSocket(socket, lastSocketError());
    }
    std::vector<pollfd> watched{{socket, POLLOUT, 0}};
    if (pollOsSockets(watched, static_cast<int>(timeout.count())) <= 0) {
        abandonSocket(socket, POTHOLE_SOCKET_ERROR(ETIMEDOUT));
    }
    int error = 0;
    socklen_t size = sizeof error;
    ::getsockopt(socket, SOL_SOCKET, SO_ERROR, reinterpret_cast<char*>(&error), &size);
    if (error != 0) abandonSocket(socket, error);
    return static_cast<SocketHandle>(socket);
}

SocketHandle socket_os::datagramsToItself() {
    const OsSocket socket = openOsSocket(SOCK_DGRAM);
    SocketAddress own(INADDR_LOOPBACK, 0);
    if (::bind(socket, own.pointer(), own.size) != 0 ||
        ::getsockname(socket, own.pointer(), &own.size) != 0 ||
        ::connect(socket, own.pointer(), own.size) != 0) {
        abandonSocket(socket, lastSocketError());
    }
    return static_cast<SocketHandle>(socket);
}

void socket_os::tuneConnection(SocketHandle handle) {
    const auto socket = static_cast<OsSocket>(handle);
    prepareOsSocket(socket);
    setSocketOption(socket, SOL_SOCKET, SO_SNDBUF, 32 * 1024);
    setSocketOption(socket, SOL_SOCKET, SO_KEEPALIVE, 1);
#ifdef TCP_KEEPIDLE
    setSocketOption(socket, IPPROTO_TCP, TCP_KEEPIDLE, 20);
    setSocketOption(socket, IPPROTO_TCP, TCP_KEEPINTVL, 5);
    setSocketOption(socket, IPPROTO_TCP, TCP_KEEPCNT, 4);
#endif
#ifdef TCP_USER_TIMEOUT
    // The probes above stop while something sent is still unanswered.
    setSocketOption(socket, IPPROTO_TCP, TCP_USER_TIMEOUT, 40'000);
#endif
}

void socket_os::finishSending(SocketHandle handle) {
    ::shutdown(static_cast<OsSocket>(handle), sendingSide);
}

void socket_os::sendOneByte(SocketHandle handle) {
    ::send(static_cast<OsSocket>(handle), "!", 1, 0);
}

void waitForSockets(std::span<SocketWatch> watches, std::optional<std::chrono::milliseconds> timeout) {
    std::vector<pollfd> sockets;
    sockets.reserve(watches.size());
    for (const SocketWatch& watch : watches) {
        const auto events = static_cast<short>(watch.wantsToWrite ? POLLIN | POLLOUT : POLLIN);
        sockets.push_back({static_cast<OsSocket>(watch.handle), events, 0});
    }
    const int milliseconds = timeout ? std::max(static_cast<int>(timeout->count()), 0) : -1;
    if (pollOsSockets(sockets, milliseconds) < 0 && lastSocketError() != POTHOLE_SOCKET_ERROR(EINTR)) {
        throwSocketError(lastSocketError());
    }
    for (std::size_t i = 0; i < watches.size(); ++i) {
        watches[i].readable = (sockets[i].revents & ~POLLOUT) != 0;
        watches[i].writable = (sockets[i].revents & POLLOUT) != 0;
    }
}

std::vector<std::string> networkAddresses() {
    std::vector<std::string> addresses;
    for (const NetworkInterface& network : networkInterfaces())
        addresses.push_back(numericText(network.address));
    return addresses;
}

std::vector<std::string> broadcastAddresses() {
    std::vector<std::string> addresses;
    for (NetworkInterface network : networkInterfaces()) {
        network.address.s_addr |= ~network.mask.s_addr;
        addresses.push_back(numericText(network.address));
    }
    return addresses;
}

} // namespace pothole::platform
