#pragma once

#include "address.hpp"
#include "pothole/race/rules.hpp"

#include <memory>

namespace pothole::online {

struct LanGame {
    Address address;
    std::string hostName; ///< Of the common room's host. Empty if nobody is there.
    int players = 0;
    bool isRacing = false;
    bool isCompatible = true; ///< If not, joining says which side to update.

    bool operator==(const LanGame&) const = default;
};

/// The broadcast addresses of this machine's networks, each with the default port and the next few.
std::vector<Address> wholeLan();

/// Asks once a second who is there, for as long as it is updated. It never blocks or throws.
class LanList {
public:
    /// `targets` are numeric: `wholeLan()`, or any other addresses to ask.
    LanList(const race::Rules& rules, const std::vector<Address>& targets);
    ~LanList();

    /// Call every frame.
    void update();

    /// In the order that they were found. One that has stopped answering goes after a few seconds.
    const std::vector<LanGame>& games() const;

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace pothole::online
