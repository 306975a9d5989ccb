#include "pothole/base/spelled_number.hpp"

#include "pothole/base/text.hpp"

#include <algorithm>

namespace pothole::base {
namespace {

bool isAllDigits(std::string_view text) {
    return text.find_first_not_of("0123456789") == std::string_view::npos;
}

/// The digits of "1234567" or "1,234,567".
std::optional<std::string> withoutGrouping(std::string_view text, DecimalMark mark) {
    if (isAllDigits(text)) return std::string(text);
    std::u32string letters = decodeUtf8(text);
    const std::u32string separators =
        std::u32string(U" '\u2019\u00A0\u2009\u202F") + (mark == DecimalMark::Point ? U',' : U'.');
    const std::size_t first = letters.find_first_of(separators);
    if (first < 1 || first > 3 || letters.front() == U'0' || (letters.size() - first) % 4 != 0) {
        return std::nullopt;
    }
    std::u32string digits = letters.substr(0, first);
    for (std::size_t at = first; at < letters.size(); at += 4) {
        if (letters[at] != letters[first]) return std::nullopt;
        digits += letters.substr(at + 1, 3);
    }
    return encodeUtf8(digits);
}

/// `wholeDigits` of the digits stand before the decimal mark.
std::optional<Fixed> fromDigits(std::string_view digits, std::int64_t wholeDigits) {
    constexpr std::int64_t decimals = 6;
    constexpr std::int64_t largestRaw = 1'000'000'000'000 * Fixed::scale - 1;
    const auto digitAt = [&](std::int64_t place) {
        return place >= 0 && place < std::ssize(digits) ? digits[static_cast<std::size_t>(place)] - '0' : 0;
    };
    std::int64_t raw = 0;
    for (std::int64_t place = 0; place < wholeDigits + decimals; ++place) {
        if (raw > largestRaw / 10) return std::nullopt;
        raw = raw * 10 + digitAt(place);
    }
    return Fixed::fromRaw(raw + (digitAt(wholeDigits + decimals) >= 5 ? 1 : 0));
}

} // namespace

std::optional<Fixed> parseSpelledNumber(std::string_view text, DecimalMark mark) {
    const bool negative = text.starts_with('-');
    if (negative || text.starts_with('+')) text.remove_prefix(1);

    const std::size_t exponentAt = text.find_first_of("eE");
    const auto exponent =
        exponentAt == std::string_view::npos ? 0 : parseInteger(text.substr(exponentAt + 1));
    if (!exponent || *exponent < -99 || *exponent > 99) return std::nullopt;

    const auto parts = split(text.substr(0, exponentAt), static_cast<char>(mark));
    const auto whole = withoutGrouping(parts.front(), mark);
    if (!whole || parts.size() > 2) return std::nullopt;
    const std::string digits = *whole + std::string(parts.size() == 2 ? parts.back() : "");
    if (digits.empty() || !isAllDigits(digits)) return std::nullopt;

    const auto size = fromDigits(digits, std::ssize(*whole) + *exponent);
    return size && negative ? -*size : size;
}

} // namespace pothole::base
