#pragma once

#include <chrono>
#include <cstdio>
#include <filesystem>
#include <memory>

namespace pothole::base {

/// Makes running copies of the game take turns to read, change and write the files of a folder. The system
/// releases the lock of a process that dies, so none is ever left stale.
class FolderLock {
public:
    /// Creates the folder. Throws Error if that fails or the turn does not come within `patience`.
    explicit FolderLock(const std::filesystem::path& folder,
                        std::chrono::milliseconds patience = std::chrono::seconds(10));

private:
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> m_file;
};

} // namespace pothole::base
