#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

namespace pothole::base {

/// What a folder holds, sorted by name and without hidden files; only those with the extension, in any
/// letter case, if one is given. A folder that cannot be read holds nothing.
std::vector<std::filesystem::path> listFolder(const std::filesystem::path& folder,
                                              std::string_view extension = "");

} // namespace pothole::base
