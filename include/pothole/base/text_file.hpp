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

/// The one way to read a text file.
std::string readTextFile(const std::filesystem::path& file, std::size_t sizeLimit);

} // namespace pothole::base
