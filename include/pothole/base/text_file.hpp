#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace pothole::base {

inline constexpr std::size_t kibibyte = 1024;
inline constexpr std::size_t mebibyte = 1024 * kibibyte;

/// A file's bytes. Throws Error if it cannot be read or is larger than `sizeLimit`.
std::string readBinaryFile(const std::filesystem::path& file, std::size_t sizeLimit);

/// Turns UTF-8 (with or without a BOM) or UTF-16 (with one), and LF, CRLF or CR line ends, into plain
/// UTF-8 with LF. Anything else throws an Error that names `source` and the line.
std::string decodeText(std::string_view bytes, std::string_view source);

/// The two halves of decodeText, for a format whose comments may hold any bytes. The first leaves bytes that
/// are not UTF-8 as they are. The second refuses them, and NUL; `text` starts on line `firstLine` of
/// `source`.
std::string normalizeText(std::string_view bytes, std::string_view source);
void requireUtf8(std::string_view text, std::string_view source, std::size_t firstLine = 1);

/// The one way to read a text file.
std::string readTextFile(const std::filesystem::path& file, std::size_t sizeLimit);

} // namespace pothole::base
