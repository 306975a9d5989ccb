#include "lobby.hpp"

#include "pothole/base/letters.hpp"
#include "pothole/base/text.hpp"

namespace pothole::online {
namespace {

/// Control characters, and those that break a line or turn the text round.
bool isUnprintable(char32_t letter) {
    return letter < U' ' || (letter >= 0x7f && letter < 0xa0) || (letter >= 0x2028 && letter <= 0x202e) ||
           (letter >= 0x2066 && letter <= 0x2069);
}

} // namespace

std::string tidyName(std::string_view typed) {
    std::u32string letters = base::decodeUtf8(typed);
    std::erase_if(letters, isUnprintable);
    letters = base::decodeUtf8(base::composeAccents(base::trimAllSpaces(base::encodeUtf8(letters))));
    return std::string(base::trimAllSpaces(base::encodeUtf8(letters.substr(0, mostNameLetters))));
}

std::optional<std::string> parseRoomCode(std::string_view typed) {
    const std::string code = base::lowerAscii(base::trimAllSpaces(typed));
    if (code.size() != roomCodeLetters ||
        code.find_first_not_of("abcdefghijklmnopqrstuvwxyz") != std::string::npos)
        return std::nullopt;
    return base::upperCase(code);
}

} // namespace pothole::online
