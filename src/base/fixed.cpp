#include "pothole/base/fixed.hpp"

#include <fmt/format.h>

namespace pothole::base {

std::string toString(Fixed value) {
    std::string text = toString(value, 6);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.back() == '.') text.pop_back();
    return text;
}

std::string toString(Fixed value, int decimals) {
    std::int64_t unit = Fixed::scale;
    for (int place = 0; place < decimals; ++place) unit /= 10;
    const Fixed rounded = roundTo(value, Fixed::fromRaw(unit));
    const std::int64_t size = abs(rounded).raw();
    const std::string_view minus = rounded < 0 ? "-" : "";
    if (decimals == 0) return fmt::format("{}{}", minus, size / Fixed::scale);
    return fmt::format("{}{}.{:0{}}", minus, size / Fixed::scale, size % Fixed::scale / unit, decimals);
}

} // namespace pothole::base
