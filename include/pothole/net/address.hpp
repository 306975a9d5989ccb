#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

/// Dice Race over TCP.
namespace pothole::net {

inline constexpr std::uint16_t defaultPort = 7654;
inline constexpr std::string_view thisMachineOnly = "127.0.0.1";
inline constexpr std::string_view wholeNetwork = "0.0.0.0";

struct Address {
    std::string host{thisMachineOnly};
    std::uint16_t port = defaultPort;

    /// HOST:PORT
    std::string text() const { return host + ':' + std::to_string(port); }

    bool operator==(const Address&) const = default;
};

/// A machine's name, or four numbers with dots between.
bool isHost(std::string_view text);

/// HOST or HOST:PORT, as a player types it. Nothing is looked up.
std::optional<Address> parseAddress(std::string_view text);

} // namespace pothole::net
