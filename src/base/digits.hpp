#pragma once

#include <string>

namespace pothole::base {

/// "12480" becomes "12 480".
inline std::string groupDigits(std::string digits) {
    for (auto place = std::ssize(digits) - 3; place > 0; place -= 3)
        digits.insert(static_cast<std::size_t>(place), " ");
    return digits;
}

} // namespace pothole::base
