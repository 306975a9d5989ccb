#pragma once

#include "online/host.hpp"
#include "online/lan_list.hpp"
#include "online/transport.hpp"

namespace pothole::scenes {

/// A server that runs for as long as this lives.
struct Hosting {
    online::Address address; ///< For its host.
    std::vector<online::Address> forFriends;
    std::shared_ptr<void> server;
};

/// The online screens' only way to other machines, so that a test can give them a simulated one.
class Network {
public:
    virtual ~Network() = default;

    /// Throws online::ListenError.
    virtual Hosting host(const online::HostSettings& settings) = 0;
    virtual online::Line lineTo(const online::Address& address) = 0;
    /// Call every frame while the list is shown.
    virtual std::vector<online::LanGame> lookAround() = 0;
};

/// `lan` is where it asks for games.
std::shared_ptr<Network> realNetwork(const race::Rules& rules, std::vector<online::Address> lan);

/// It opens no socket: nothing can listen, and nobody answers.
std::shared_ptr<Network> unpluggedNetwork();

} // namespace pothole::scenes
