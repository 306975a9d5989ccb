#pragma once

#include "pothole/net/address.hpp"

namespace pothole::online {

inline constexpr std::uint16_t defaultPort = 7655;

using net::Address;

/// HOST or HOST:PORT, as a player types it. Nothing is looked up.
std::optional<Address> parseAddress(std::string_view text);

} // namespace pothole::online
