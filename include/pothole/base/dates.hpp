#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace pothole::base {

std::string today();          ///< "2026-12-25"
std::string todayAndMinute(); ///< "2026-12-25 14:03"

enum class DateOrder { DayFirst, MonthFirst };

/// A date as a person or a spreadsheet may spell it, as "2026-12-25". A time after it is ignored. `order`
/// matters only for dates such as 01/02/2026: to learn whether one is ambiguous, read it both ways.
std::optional<std::string> parseSpelledDate(std::string_view text, DateOrder order);

} // namespace pothole::base
