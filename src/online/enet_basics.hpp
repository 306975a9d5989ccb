#pragma once

#include "address.hpp"

#include <array>

#include <enet/enet.h>

/// ENet brings the system's socket headers, so only sources that are compiled alone include this.
namespace pothole::online {

inline void startEnet() {
    [[maybe_unused]] static const int once = enet_initialize();
}

inline std::optional<ENetAddress> numericAddress(const Address& address) {
    ENetAddress found{0, address.port};
    if (enet_address_set_host_ip(&found, address.host.c_str()) != 0) return std::nullopt;
    return found;
}

inline Address addressOf(const ENetAddress& address) {
    std::array<char, 16> text{};
    enet_address_get_host_ip(&address, text.data(), text.size());
    return {text.data(), address.port};
}

/// Its members are in another order on Windows.
inline ENetBuffer bufferOf(const char* bytes, std::size_t size) {
    ENetBuffer buffer{};
    buffer.data = const_cast<char*>(bytes);
    buffer.dataLength = size;
    return buffer;
}

inline void sendDatagram(ENetSocket socket, const ENetAddress& to, std::string_view bytes) {
    const ENetBuffer buffer = bufferOf(bytes.data(), bytes.size());
    enet_socket_send(socket, &to, &buffer, 1);
}

} // namespace pothole::online
