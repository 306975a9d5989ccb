#pragma once

#include "pothole/base/text_file.hpp"

#include <cstddef>

namespace pothole::life {

/// The memory cap bounds the engine's tables, and separately each pattern that is read from a file.
inline constexpr std::size_t defaultMemoryCap = 1024 * base::mebibyte;
inline constexpr std::size_t smallestMemoryCap = base::mebibyte;
inline constexpr std::size_t largestMemoryCap = 32768 * base::mebibyte;

/// Holds before and after unpacking, and for writing too.
inline constexpr std::size_t largestPatternFile = 128 * base::mebibyte;

} // namespace pothole::life
