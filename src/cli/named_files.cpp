#include "named_files.hpp"

#include "pothole/base/text.hpp"

namespace pothole::cli {
namespace {

namespace fs = std::filesystem;

/// Without links, "." or "..", whether or not the file exists. Empty if the system cannot tell.
fs::path resolved(const fs::path& file) {
    std::error_code unknown;
    return weakly_canonical(absolute(file, unknown), unknown);
}

/// A device or a pipe, such as /dev/null, holds nothing that writing to it could lose.
bool wouldReplace(const fs::path& output, const fs::path& other) {
    const fs::path target = resolved(output);
    std::error_code unknown;
    if (!exists(target, unknown)) return !target.empty() && target == resolved(other);
    return is_regular_file(target, unknown) && equivalent(target, other, unknown);
}

} // namespace

bool wouldReplaceAsset(const fs::path& output, const fs::path& assetFolder) {
    for (const char* folder : {"rules", "levels", "circuits", "lang"}) {
        std::error_code unreadable;
        for (fs::recursive_directory_iterator asset(assetFolder / folder, unreadable), end;
             !unreadable && asset != end; asset.increment(unreadable)) {
            if (wouldReplace(output, asset->path())) return true;
        }
    }
    return false;
}

std::vector<NamedFile> namedFiles(const Arguments& arguments, const std::vector<Option>& options) {
    std::vector<NamedFile> files;
    for (const Option& option : options) {
        if (option.file.access == FileAccess::None) continue;
        const auto path = option.file.access == FileAccess::ReadAfterAtSign
                              ? arguments.pathAfterAtSign(option.name)
                              : arguments.path(option.name);
        if (path) files.push_back({*path, option.file});
    }
    return files;
}

void requireSeparateFiles(const std::vector<NamedFile>& files, const fs::path& assetFolder) {
    for (const NamedFile& output : files) {
        if (output.role.access != FileAccess::Write) continue;
        const auto refuse = [&](const std::string& what) {
            base::fail("{}: is {}; name another file for the {}", base::pathText(output.path), what,
                       output.role.kind);
        };
        for (const NamedFile& other : files) {
            if (other.role.kind != output.role.kind && wouldReplace(output.path, other.path))
                refuse(fmt::format("the {} itself", other.role.kind));
        }
        if (wouldReplaceAsset(output.path, assetFolder)) refuse("one of the game's own files");
    }
}

} // namespace pothole::cli
