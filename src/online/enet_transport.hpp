#pragma once

#include "knock.hpp"
#include "transport.hpp"

/// The real network.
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

} // namespace pothole::online
