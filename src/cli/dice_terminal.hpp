#pragma once

#include "arguments.hpp"
#include "pothole/net/address.hpp"

namespace pothole::cli {

/// One race at a server, told in text. Throws base::Error if it does not come to its end.
void playDiceInTerminal(const Arguments& arguments, const net::Address& address);

} // namespace pothole::cli
