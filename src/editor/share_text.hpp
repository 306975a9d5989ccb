#pragma once

#include "draft.hpp"
#include "pothole/base/text_file.hpp"

/// A circuit as one line of text, to paste into a chat: its track file, compressed, in base 64.
namespace pothole::editor {

inline constexpr std::size_t longestShareText = 256 * base::kibibyte;
inline constexpr std::size_t largestSharedTrack = base::mebibyte; ///< Unpacked.

/// Throws base::Error if it would be beyond those limits.
std::string shareText(const Draft& draft);

/// Words round it, and spaces, line breaks and quoting marks within it, do no harm. Throws base::Error.
Draft parseShareText(std::string_view text, const race::Rules& rules, std::vector<std::string>& warnings);

} // namespace pothole::editor
