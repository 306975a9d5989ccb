#pragma once

#include <string_view>

/// Questions about text that need Unicode's tables.
namespace pothole::base {

/// In any alphabet.
bool isLetter(char32_t letter);

/// Like trim, but also for the no-break and zero-width spaces that come with pasted text.
std::string_view trimAllSpaces(std::string_view text);

} // namespace pothole::base
