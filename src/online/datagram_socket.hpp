#pragma once

#include "address.hpp"

#include <cstdint>

namespace pothole::online {

/// Plain datagrams, to and from numeric addresses.
class DatagramSocket {
public:
    struct Datagram {
        Address from;
        std::string bytes;
    };

    /// One that could not be opened has port 0, and sends and receives nothing.
    explicit DatagramSocket(const Address& local);
    DatagramSocket(const DatagramSocket&) = delete;
    DatagramSocket& operator=(const DatagramSocket&) = delete;
    ~DatagramSocket();

    std::uint16_t port() const { return m_port; }
    void send(const Address& to, std::string_view bytes) const;
    std::optional<Datagram> receive() const;

private:
    std::intptr_t m_handle;
    std::uint16_t m_port = 0;
};

} // namespace pothole::online
