#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

namespace pothole::base {

/// The one way to list a folder: sorted by name, without hidden files and junk such as "._01.json" or
/// "Thumbs.db"; only those with the extension, in any letter case, if one is given. A folder that cannot be
/// read holds nothing.
std::vector<std::filesystem::path> listFolder(const std::filesystem::path& folder,
                                              std::string_view extension = "");

} // namespace pothole::base
