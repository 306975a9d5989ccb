#include "pothole/net/address.hpp"

#include "pothole/base/text.hpp"

#include <algorithm>
#include <utility>

namespace pothole::net {

bool isHost(std::string_view text) {
    constexpr std::size_t longestName = 253;
    if (text.find_first_not_of("0123456789.") != std::string_view::npos) {
        const std::string name = base::lowerAscii(text);
        return name.size() <= longestName &&
               name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-_") == std::string::npos;
    }
    // The system would take "7654" or "10.1" for some address too, and "010" for 8.
    const auto isByte = [](std::string_view part) {
        const auto value = base::parseInteger(part);
        return value && *value <= 255 && std::to_string(*value) == part;
    };
    const auto parts = base::split(text, '.');
    return parts.size() == 4 && std::ranges::all_of(parts, isByte);
}

std::optional<Address> parseAddress(std::string_view text) {
    const auto parts = base::split(text, ':');
    const std::string_view host = base::trim(parts.front());
    const std::int64_t port = parts.size() == 1 ? defaultPort : base::parseInteger(parts.back()).value_or(0);
    if (parts.size() > 2 || !isHost(host) || port < 1 || !std::in_range<std::uint16_t>(port)) {
        return std::nullopt;
    }
    return Address{std::string(host), static_cast<std::uint16_t>(port)};
}

} // namespace pothole::net
