#include "pothole/base/dates.hpp"

#include "pothole/base/enum_names.hpp"
#include "pothole/base/os.hpp"
#include "pothole/base/text.hpp"

#include <fmt/format.h>

#include <chrono>

namespace pothole::base {
namespace {

constexpr auto monthNames = names("january", "february", "march", "april", "may", "june", "july", "august",
                                  "september", "october", "november", "december");

/// Words that say nothing which the numbers do not.
constexpr auto fillerWords = names("monday", "tuesday", "wednesday", "thursday", "friday", "saturday",
                                   "sunday", "st", "nd", "rd", "th", "of", "t", "ngày", "năm");

/// Vietnamese months are numbers after one of these.
constexpr auto monthWords = names("tháng", "thg");

struct DateParts {
    std::vector<std::string_view> numbers;
    std::optional<int> namedMonth;
};

bool isDateDigit(char c) {
    return c >= '0' && c <= '9';
}

int valueOfDigits(std::string_view digits) {
    return static_cast<int>(parseInteger(digits).value_or(0));
}

/// A whole word, or three or more of its first letters.
std::optional<int> findAbbreviated(std::span<const std::string_view> known, std::string_view word) {
    const auto found = std::ranges::find_if(known, [&](std::string_view full) {
        return word == full || (word.size() >= 3 && full.starts_with(word));
    });
    if (found == known.end()) return std::nullopt;
    return static_cast<int>(found - known.begin());
}

std::string_view withoutTimeOfDay(std::string_view text) {
    const std::size_t colon = text.find(':');
    if (colon == std::string_view::npos) return text;
    text = text.substr(0, colon);
    while (!text.empty() && isDateDigit(text.back())) text.remove_suffix(1);
    return text;
}

/// The next run of digits or of letters; empty at the end.
std::string_view takeDateToken(std::string_view& text) {
    constexpr std::string_view punctuation = " /.,-";
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(punctuation)));
    const auto isOfSameKind = [&](char c) {
        return punctuation.find(c) == std::string_view::npos && isDateDigit(c) == isDateDigit(text.front());
    };
    const std::string_view token(text.begin(), std::ranges::find_if_not(text, isOfSameKind));
    text.remove_prefix(token.size());
    return token;
}

std::optional<DateParts> splitDate(std::string_view text) {
    DateParts parts;
    for (auto token = takeDateToken(text); !token.empty(); token = takeDateToken(text)) {
        const auto month = findAbbreviated(monthNames, token);
        if (isDateDigit(token.front()) && token.size() <= 8) {
            parts.numbers.push_back(token);
        } else if (month && !parts.namedMonth) {
            parts.namedMonth = *month + 1;
        } else if (findAbbreviated(monthWords, token) && !parts.namedMonth) {
            parts.namedMonth = valueOfDigits(takeDateToken(text).substr(0, 3));
        } else if (!findAbbreviated(fillerWords, token)) {
            return std::nullopt;
        }
    }
    return parts;
}

std::string isoDate(int year, int month, int day) {
    return fmt::format("{:04}-{:02}-{:02}", year, month, day);
}

std::optional<std::string> checkedDate(std::string_view yearDigits, int month, std::string_view dayDigits) {
    if ((yearDigits.size() != 2 && yearDigits.size() != 4) || dayDigits.size() > 2 || month < 1 ||
        month > 12) {
        return std::nullopt;
    }
    const int year = valueOfDigits(yearDigits) + (yearDigits.size() == 2 ? 2000 : 0);
    const int day = valueOfDigits(dayDigits);
    if (!(std::chrono::year(year) / month / day).ok()) return std::nullopt;
    return isoDate(year, month, day);
}

/// "20261225", or the count of days that a spreadsheet shows when a cell loses its date format.
std::optional<std::string> dateFromOneNumber(std::string_view digits) {
    using namespace std::chrono;
    if (digits.size() == 8) {
        return checkedDate(digits.substr(0, 4), valueOfDigits(digits.substr(4, 2)), digits.substr(6));
    }
    if (digits.size() != 5) return std::nullopt;
    const year_month_day date = sys_days(1899y / December / 30) + days(valueOfDigits(digits));
    return isoDate(static_cast<int>(date.year()), static_cast<int>(static_cast<unsigned>(date.month())),
                   static_cast<int>(static_cast<unsigned>(date.day())));
}

} // namespace

std::string today() {
    return todayAndMinute().substr(0, std::string_view("2026-12-25").size());
}

std::string todayAndMinute() {
    const std::tm now = os::localTime();
    return fmt::format("{} {:02}:{:02}", isoDate(now.tm_year + 1900, now.tm_mon + 1, now.tm_mday),
                       now.tm_hour, now.tm_min);
}

std::optional<std::string> parseSpelledDate(std::string_view text, DateOrder order) {
    const std::string lower = lowerAscii(composeAccents(withoutTimeOfDay(text)));
    const auto parts = splitDate(lower);
    if (!parts || parts->numbers.empty()) return std::nullopt;
    const auto& numbers = parts->numbers;
    const bool yearFirst = numbers.front().size() == 4;

    if (parts->namedMonth) {
        if (numbers.size() != 2) return std::nullopt;
        return checkedDate(numbers[yearFirst ? 0 : 1], *parts->namedMonth, numbers[yearFirst ? 1 : 0]);
    }
    if (numbers.size() == 1) return dateFromOneNumber(numbers.front());
    if (numbers.size() != 3) return std::nullopt;
    if (yearFirst) return checkedDate(numbers[0], valueOfDigits(numbers[1]), numbers[2]);
    // In 26-12-25 the year may stand at either end.
    if (numbers[2].size() == 2 && lower.find('-') != std::string::npos) return std::nullopt;
    // No spreadsheet puts the month first in a date with dots.
    const bool dayFirst = order == DateOrder::DayFirst || lower.find('.') != std::string::npos;
    return checkedDate(numbers[2], valueOfDigits(numbers[dayFirst ? 1 : 0]), numbers[dayFirst ? 0 : 1]);
}

} // namespace pothole::base
