#pragma once

#include "knock.hpp"
#include "transport.hpp"

/// The real network. Only enet_transport.cpp sees ENet, and with it the system's socket headers.
namespace pothole::online {

/// The name is looked up on another thread.
std::unique_ptr<Transport> dialEnet(const Address& address);

class Listener : public Transport {
public:
    /// With the port that it really has.
    virtual Address address() const = 0;
    /// Until a datagram comes, or for so long.
    virtual void wait(Time longest) = 0;
    /// Whether any connection is open, or still closing.
    virtual bool hasPeers() const = 0;

    /// Asked for each answer to a knock.
    std::function<Notice()> notice = [] { return Notice{}; };
};

/// A name, unlike a numeric address, blocks while it is looked up. Throws ListenError.
std::unique_ptr<Listener> listenEnet(const Address& address);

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
