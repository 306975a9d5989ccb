#pragma once

#include "pothole/base/fixed.hpp"

#include <optional>
#include <string_view>

namespace pothole::base {

enum class DecimalMark : char { Point = '.', Comma = ',' };

/// A number below 1e12 as a spreadsheet may spell it: "1234.5", "1,234.50", "1 234.5", "1'234.5" or
/// "1.2345E+03". The other mark can only separate thousands. Rounded to millionths.
std::optional<Fixed> parseSpelledNumber(std::string_view text, DecimalMark mark);

} // namespace pothole::base
