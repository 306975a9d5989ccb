#pragma once

#include <string>

namespace pothole::ui {

/// Adds a typed letter the way the Telex input method does: "Ngocj Anhs" becomes "Ngọc Ánh". Typing a mark
/// twice takes it off again and gives the plain letter.
std::u32string typeTelex(std::u32string_view text, char32_t letter);

/// Puts the tone of a Telex key (s, f, r, x or j) on the last word, or takes it off if it is there.
std::u32string toggleTone(std::u32string_view text, char32_t toneKey);

/// Whether only a Vietnamese input method would have sent this letter.
bool isVietnameseLetter(char32_t letter);

} // namespace pothole::ui
