#ifndef _WIN32

#include "pothole/base/error.hpp"
#include "pothole/base/os.hpp"

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <utility>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <unistd.h>

namespace pothole::base::os {

std::optional<std::string> environmentVariable(const char* name) {
    const char* const value = std::getenv(name);
    if (!value || *value == '\0') return std::nullopt;
    return value;
}

std::filesystem::path programFolder() {
    std::error_code error;
    const auto program = std::filesystem::read_symlink("/proc/self/exe", error);
    if (error) fail("cannot tell where the program is: {}", error.message());
    return program.parent_path();
}

std::filesystem::path userDataFolder() {
    if (const auto folder = environmentVariable("XDG_DATA_HOME")) return *folder;
    return std::filesystem::path(environmentVariable("HOME").value_or(".")) / ".local" / "share";
}

std::int64_t processId() {
    return getpid();
}

bool isRunning(std::int64_t process) {
    if (process <= 0 || !std::in_range<pid_t>(process)) return false;
    return kill(static_cast<pid_t>(process), 0) == 0 || errno == EPERM; // Signal 0 only asks.
}

std::tm localTime() {
    const std::time_t now = std::time(nullptr);
    std::tm local{};
    localtime_r(&now, &local);
    return local;
}

std::FILE* openFile(const std::filesystem::path& file, const char* mode) {
    return std::fopen(file.c_str(), mode);
}

bool tryLockFile(std::FILE* file) {
    // On a file system without locks, saving unguarded is better than never saving.
    return flock(fileno(file), LOCK_EX | LOCK_NB) == 0 || (errno != EWOULDBLOCK && errno != EINTR);
}

void surviveFileSizeLimit() {
    std::signal(SIGXFSZ, SIG_IGN);
}

bool syncFile(std::FILE* file) {
    return fsync(fileno(file)) == 0;
}

void syncFolder(const std::filesystem::path& folder) {
    const int descriptor = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0) return;
    fsync(descriptor);
    close(descriptor);
}

std::int64_t peakMemoryBytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return std::int64_t{usage.ru_maxrss} * 1024;
}

} // namespace pothole::base::os

#endif
