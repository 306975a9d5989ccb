#include "pothole/base/folder_lock.hpp"

#include "pothole/base/error.hpp"
#include "pothole/base/os.hpp"
#include "pothole/base/text.hpp"

#include <cerrno>
#include <thread>

namespace pothole::base {
namespace {

/// The file is never removed: someone may be waiting on it while a third copy locks its successor.
std::FILE* openLockFile(const std::filesystem::path& folder) {
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (!error) {
        if (std::FILE* const file = os::openFile(folder / ".lock", "a+b")) return file;
        error.assign(errno, std::generic_category());
        // One that another user created can still be locked.
        if (std::FILE* const file = os::openFile(folder / ".lock", "rb")) return file;
    }
    fail("{}: cannot be written: {}", pathText(folder), error.message());
}

} // namespace

FolderLock::FolderLock(const std::filesystem::path& folder, std::chrono::milliseconds patience)
    : m_file(openLockFile(folder), std::fclose) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (!os::tryLockFile(m_file.get())) {
        if (std::chrono::steady_clock::now() >= deadline) {
            fail("{}: cannot be written: another copy of the game keeps it locked", pathText(folder));
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
}

} // namespace pothole::base
