#pragma once

#include "pothole/platform/socket.hpp"

/// What SFML's sockets cannot do, from POSIX or Winsock: listen again on a port just used, say why something
/// failed, and wait for more than 1024 sockets or for room to write. Addresses are in host byte order.
namespace pothole::platform::socket_os {

/// Throws SocketError. SFML has this too, but spelled differently in 2, 3.0 and 3.1.
std::uint32_t lookUpHost(const std::string& host);

/// Each of these returns a handle that the caller owns, or throws SocketError.
SocketHandle listenOn(std::uint32_t address, std::uint16_t port);
SocketHandle connectTo(std::uint32_t address, std::uint16_t port, std::chrono::milliseconds timeout);
SocketHandle datagramsToItself();

/// Keeps the system's buffer small, and makes it notice a peer that has vanished without a word.
void tuneConnection(SocketHandle handle);

void finishSending(SocketHandle handle);
void sendOneByte(SocketHandle handle);

} // namespace pothole::platform::socket_os
