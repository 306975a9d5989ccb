#pragma once

#include "commands.hpp"

namespace pothole::cli {

struct NamedFile {
    std::filesystem::path path;
    FileRole role;
};

/// The files that were typed for those options that have a FileRole.
std::vector<NamedFile> namedFiles(const Arguments& arguments, const std::vector<Option>& options);

bool wouldReplaceAsset(const std::filesystem::path& output, const std::filesystem::path& assetFolder);

/// Throws base::Error if a file to be written is, under any name, also a file of another kind: one of
/// `files`, or the rules or wording that commands read from the assets.
void requireSeparateFiles(const std::vector<NamedFile>& files, const std::filesystem::path& assetFolder);

} // namespace pothole::cli
