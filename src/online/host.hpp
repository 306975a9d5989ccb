#pragma once

#include "failure.hpp"
#include "plan.hpp"

#include <memory>

namespace pothole::online {

struct HostSettings {
    bool isOpen = false;              ///< To other machines. Otherwise it listens on loopback.
    std::uint16_t port = defaultPort; ///< 0 picks a free one.
    Plan plan;
};

/// A server on a thread of its own, for as long as this lives. Its owner joins it like anybody else, and is
/// the host of the common room by being the first. When it goes, the others are told Fault::HostLeft.
class Host {
public:
    /// Throws ListenError.
    Host(const race::Rules& rules, const HostSettings& settings);
    ~Host();

    /// For the host's own Client.
    Address localAddress() const;
    /// What to give to friends on the same network. Empty unless it is open.
    std::vector<Address> addressesForFriends() const;

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace pothole::online
