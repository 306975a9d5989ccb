#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

/// Every std::string in the project holds UTF-8.
namespace pothole::base {

std::string_view trim(std::string_view text);
std::string lowerAscii(std::string_view text);

/// The pieces between separators, empty ones included.
std::vector<std::string_view> split(std::string_view text, char separator);

/// The pieces between runs of white space.
std::vector<std::string_view> words(std::string_view text);

/// "a, b or c"
std::string listOfChoices(std::span<const std::string_view> choices);

/// Puts `values` in place of {0}, {1} and so on. Unlike fmt it never throws, so a translation may have slips.
std::string fillSlots(std::string_view text, std::span<const std::string> values);

/// Nothing unless the whole text is one integer.
std::optional<std::int64_t> parseInteger(std::string_view text);

/// Bytes that are not UTF-8 become U+FFFD.
std::u32string decodeUtf8(std::string_view text);
std::string encodeUtf8(std::u32string_view letters);

/// Joins letters and their accents (Unicode NFC).
std::string composeAccents(std::string_view text);
std::string upperCase(std::string_view text);

/// Someone else's text made fit for a one-line message: no control characters, and cut short if long.
std::string excerpt(std::string_view text, std::size_t maxLetters = 40);

std::string pathText(const std::filesystem::path& path);
/// Like `excerpt`, but keeps the end, which says the most.
std::string pathExcerpt(const std::filesystem::path& path, std::size_t maxLetters);
std::filesystem::path pathFromText(std::string_view text);

} // namespace pothole::base
