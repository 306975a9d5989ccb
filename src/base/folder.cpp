#include "pothole/base/folder.hpp"

#include "pothole/base/text.hpp"

#include <algorithm>
#include <array>

namespace pothole::base {
namespace {

/// Hidden files, and what file managers, archivers and editors leave beside a person's own.
bool isJunk(const std::filesystem::path& entry) {
    constexpr std::array leftovers{"thumbs.db", "desktop.ini", "__macosx", "icon\r"};
    const std::string name = lowerAscii(pathText(entry.filename()));
    return name.starts_with('.') || name.ends_with('~') || std::ranges::count(leftovers, name) > 0;
}

} // namespace

std::vector<std::filesystem::path> listFolder(const std::filesystem::path& folder,
                                              std::string_view extension) {
    std::vector<std::filesystem::path> entries;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        const std::filesystem::path& path = entry->path();
        const bool wanted = extension.empty() || lowerAscii(pathText(path.extension())) == extension;
        if (wanted && !isJunk(path)) entries.push_back(path);
    }
    std::ranges::sort(entries);
    return entries;
}

} // namespace pothole::base
