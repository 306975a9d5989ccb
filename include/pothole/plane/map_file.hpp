#pragma once

#include "pothole/base/text_file.hpp"
#include "pothole/plane/grid.hpp"

namespace pothole::plane {

inline constexpr std::size_t mapSizeLimit = 64 * base::kibibyte;

/// A line `rows columns`, then the rows: 1 for plane, 0 for sky. Throws an Error that names `source`,
/// the line and the cause.
Map parseMap(std::string_view text, std::string_view source);
Map readMap(const std::filesystem::path& file);

} // namespace pothole::plane
