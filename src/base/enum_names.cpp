#include "pothole/base/enum_names.hpp"

#include "pothole/base/text.hpp"

namespace pothole::base {

std::optional<std::size_t> findName(std::span<const std::string_view> known, std::string_view text) {
    const auto plain = [](std::string_view spelling) {
        std::string name = lowerAscii(trim(spelling));
        std::ranges::replace_if(name, [](char c) { return c == ' ' || c == '-'; }, '_');
        return name;
    };
    const auto found = std::ranges::find(known, plain(text), plain);
    if (found == known.end()) return std::nullopt;
    return static_cast<std::size_t>(found - known.begin());
}

} // namespace pothole::base
