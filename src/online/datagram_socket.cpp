#include "datagram_socket.hpp"

#include "enet_basics.hpp"

namespace pothole::online {

DatagramSocket::DatagramSocket(const Address& local) {
    startEnet();
    const ENetSocket socket = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
    m_handle = static_cast<std::intptr_t>(socket);
    enet_socket_set_option(socket, ENET_SOCKOPT_NONBLOCK, 1);
    enet_socket_set_option(socket, ENET_SOCKOPT_BROADCAST, 1);
    std::optional<ENetAddress> address = numericAddress(local);
    if (address && enet_socket_bind(socket, &*address) == 0 &&
        enet_socket_get_address(socket, &*address) == 0)
        m_port = address->port;
}

DatagramSocket::~DatagramSocket() {
    enet_socket_destroy(static_cast<ENetSocket>(m_handle));
}

void DatagramSocket::send(const Address& to, std::string_view bytes) const {
    if (const auto address = numericAddress(to); address && m_port != 0)
        sendDatagram(static_cast<ENetSocket>(m_handle), *address, bytes);
}

std::optional<DatagramSocket::Datagram> DatagramSocket::receive() const {
    std::array<char, ENET_PROTOCOL_MAXIMUM_MTU> bytes; // NOLINT(*-member-init): it is about to be filled.
    ENetBuffer buffer = bufferOf(bytes.data(), bytes.size());
    ENetAddress from{};
    const int size = enet_socket_receive(static_cast<ENetSocket>(m_handle), &from, &buffer, 1);
    if (size <= 0) return std::nullopt;
    return Datagram{addressOf(from), std::string(bytes.data(), static_cast<std::size_t>(size))};
}

} // namespace pothole::online
