#include "address.hpp"

namespace pothole::online {

std::optional<Address> parseAddress(std::string_view text) {
    std::optional<Address> address = net::parseAddress(text);
    if (address && text.find(':') == std::string_view::npos) address->port = defaultPort;
    return address;
}

} // namespace pothole::online
