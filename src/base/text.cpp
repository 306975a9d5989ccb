#include "pothole/base/text.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdlib>
#include <memory>

#include <utf8proc.h>

namespace pothole::base {
namespace {

constexpr std::string_view whiteSpace = " \t\n\r\v\f";

const utf8proc_uint8_t* asUtf8(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

/// Putting a letter's accents in order takes quadratic time. No real text has more than 30 (Unicode's
/// stream-safe format).
bool hasPileOfAccents(std::string_view text) {
    int pile = 0;
    for (const char32_t letter : decodeUtf8(text)) {
        const utf8proc_category_t category = utf8proc_category(static_cast<utf8proc_int32_t>(letter));
        pile = category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_MC ? pile + 1 : 0;
        if (pile > 30) return true;
    }
    return false;
}

} // namespace

std::string_view trim(std::string_view text) {
    const auto first = text.find_first_not_of(whiteSpace);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(whiteSpace) - first + 1);
}

std::string lowerAscii(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) {
        if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
    }
    return lower;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    for (auto end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        pieces.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    pieces.push_back(text);
    return pieces;
}

std::vector<std::string_view> words(std::string_view text) {
    std::vector<std::string_view> pieces;
    for (text = trim(text); !text.empty(); text = trim(text.substr(pieces.back().size()))) {
        pieces.push_back(text.substr(0, text.find_first_of(whiteSpace)));
    }
    return pieces;
}

std::string listOfChoices(std::span<const std::string_view> choices) {
    std::string list;
    for (std::size_t i = 0; i < choices.size(); ++i) {
        if (i > 0) list += i + 1 == choices.size() ? " or " : ", ";
        list += choices[i];
    }
    return list;
}

std::string fillSlots(std::string_view text, std::span<const std::string> values) {
    std::string result;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const bool isSlot = text[i] == '{' && i + 2 < text.size() && text[i + 2] == '}';
        const std::size_t slot = isSlot ? static_cast<std::size_t>(text[i + 1] - '0') : values.size();
        if (slot < values.size()) {
            result += values[slot];
            i += 2;
        } else {
            result += text[i];
        }
    }
    return result;
}

std::optional<std::int64_t> parseInteger(std::string_view text) {
    text = trim(text);
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    std::int64_t value = 0;
    const char* const last = std::to_address(text.end());
    const auto [stop, error] = std::from_chars(std::to_address(text.begin()), last, value);
    if (error != std::errc() || stop != last) return std::nullopt;
    return value;
}

std::u32string decodeUtf8(std::string_view text) {
    std::u32string letters;
    while (!text.empty()) {
        utf8proc_int32_t letter = 0;
        const auto length = utf8proc_iterate(asUtf8(text), std::ssize(text), &letter);
        letters += length > 0 ? static_cast<char32_t>(letter) : U'\uFFFD';
        text.remove_prefix(length > 0 ? static_cast<std::size_t>(length) : 1);
    }
    return letters;
}

std::string encodeUtf8(std::u32string_view letters) {
    std::string text;
    for (const char32_t letter : letters) {
        std::array<utf8proc_uint8_t, 4> bytes{};
        const auto length = utf8proc_encode_char(static_cast<utf8proc_int32_t>(letter), bytes.data());
        text.append(bytes.begin(), bytes.begin() + length);
    }
    return text;
}

std::string composeAccents(std::string_view text) {
    if (text.empty() || hasPileOfAccents(text)) return std::string(text);
    utf8proc_uint8_t* composed = nullptr;
    const auto length = utf8proc_map(asUtf8(text), std::ssize(text), &composed, UTF8PROC_COMPOSE);
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(composed, std::free);
    return length < 0 ? std::string(text) : std::string(composed, composed + length);
}

std::string upperCase(std::string_view text) {
    std::u32string letters = decodeUtf8(text);
    for (char32_t& letter : letters) {
        letter = static_cast<char32_t>(utf8proc_toupper(static_cast<utf8proc_int32_t>(letter)));
    }
    return encodeUtf8(letters);
}

std::string excerpt(std::string_view text, std::size_t maxLetters) {
    std::u32string letters = decodeUtf8(text.substr(0, (maxLetters + 1) * 4));
    std::ranges::replace_if(letters, [](char32_t c) { return c < U' ' || (c >= 0x7f && c < 0xa0); }, U' ');
    if (letters.size() > maxLetters) letters = letters.substr(0, maxLetters) + U"…";
    return encodeUtf8(letters);
}

std::string pathText(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

std::string pathExcerpt(const std::filesystem::path& path, std::size_t maxLetters) {
    std::u32string letters = decodeUtf8(pathText(path));
    if (letters.size() > maxLetters) letters.replace(0, letters.size() - maxLetters, U"…");
    return excerpt(encodeUtf8(letters), letters.size());
}

std::filesystem::path pathFromText(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

} // namespace pothole::base
