#include "pothole/base/folder.hpp"

#include "pothole/base/text.hpp"

#include <algorithm>

namespace pothole::base {

std::vector<std::filesystem::path> listFolder(const std::filesystem::path& folder,
                                              std::string_view extension) {
    std::vector<std::filesystem::path> entries;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        const std::filesystem::path& path = entry->path();
        const bool wanted = extension.empty() || lowerAscii(pathText(path.extension())) == extension;
        if (wanted && !pathText(path.filename()).starts_with('.')) entries.push_back(path);
    }
    std::ranges::sort(entries);
    return entries;
}

} // namespace pothole::base
