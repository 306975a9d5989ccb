#ifndef _WIN32

#include "pothole/base/error.hpp"
#include "pothole/base/os.hpp"

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <utility>

#include <dlfcn.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

namespace pothole::base::os {
namespace {

#ifdef __APPLE__
constexpr const char* dataUnderHome = "Library/Application Support";
constexpr std::int64_t bytesPerUsageUnit = 1;

std::string linkToProgram() {
    std::uint32_t size = 0;
    _NSGetExecutablePath(nullptr, &size);
    std::string path(size, '\0');
    _NSGetExecutablePath(path.data(), &size);
    return path.c_str();
}
#else
constexpr const char* dataUnderHome = ".local/share";
constexpr std::int64_t bytesPerUsageUnit = 1024;

std::string linkToProgram() {
    return "/proc/self/exe";
}
#endif

bool isOpen(int descriptor) {
    return fcntl(descriptor, F_GETFD) != -1;
}

class DiscardedStandardError {
public:
    DiscardedStandardError() : m_original(fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0)) {
        if (m_original < 0) return;
        const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
        if (nowhere >= 0) becomeStandardError(nowhere);
    }
    ~DiscardedStandardError() {
        if (m_original >= 0) becomeStandardError(m_original);
    }
    DiscardedStandardError(const DiscardedStandardError&) = delete;
    DiscardedStandardError& operator=(const DiscardedStandardError&) = delete;

private:
    static void becomeStandardError(int descriptor) {
        std::fflush(stderr);
        dup2(descriptor, STDERR_FILENO);
        close(descriptor);
    }

    int m_original;
};

} // namespace

std::vector<std::string> startProgram(int argc, char** argv) {
    occupyClosedStandardStreams();
    return {argv + 1, argv + argc};
}

std::optional<std::string> environmentVariable(const char* name) {
    const char* const value = std::getenv(name);
    if (!value || *value == '\0') return std::nullopt;
    return value;
}

void setEnvironmentVariable(const char* name, const char* value) {
    setenv(name, value, 1);
}

std::vector<std::string> desktopLanguages() {
    return {};
}

std::filesystem::path programFolder() {
    std::error_code error;
    const auto program = std::filesystem::canonical(linkToProgram(), error);
    if (error) fail("cannot tell where the program is: {}", error.message());
    return program.parent_path();
}

std::filesystem::path userDataFolder() {
    if (const auto folder = environmentVariable("XDG_DATA_HOME")) return *folder;
    return std::filesystem::path(environmentVariable("HOME").value_or(".")) / dataUnderHome;
}

std::int64_t processId() {
    return getpid();
}

bool isRunning(std::int64_t process) {
    if (process <= 0 || !std::in_range<pid_t>(process)) return false;
    return kill(static_cast<pid_t>(process), 0) == 0 || errno == EPERM; // Signal 0 only asks.
}

void onRequestToEnd(void (*handler)(int)) {
    std::signal(SIGINT, handler);
    std::signal(SIGTERM, handler);
    if (std::signal(SIGHUP, handler) == SIG_IGN) std::signal(SIGHUP, SIG_IGN); // Under nohup.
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

void surviveBrokenPipes() {
    std::signal(SIGPIPE, SIG_IGN);
}

void occupyClosedStandardStreams() {
    // open() takes the lowest free number.
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (!isOpen(stream)) open("/dev/null", O_RDONLY);
    }
}

std::size_t filesToSpare(std::size_t wanted) {
    rlimit limit{};
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0) return wanted;
    std::size_t spare = 0;
    for (rlim_t descriptor = 0; descriptor < limit.rlim_cur && spare < wanted; ++descriptor) {
        if (!isOpen(static_cast<int>(descriptor))) ++spare;
    }
    return spare;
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
    return std::int64_t{usage.ru_maxrss} * bytesPerUsageUnit;
}

void* reserveAddresses(std::size_t bytes) {
    void* const start =
        mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (start == MAP_FAILED) return nullptr;
#ifdef MADV_HUGEPAGE
    // Large pages spare a hash table most of its page faults and address translations. The start keeps
    // small ones, so that a small table stays small.
    constexpr std::size_t smallStart = std::size_t{256} * 1024;
    if (bytes > smallStart)
        madvise(static_cast<char*>(start) + smallStart, bytes - smallStart, MADV_HUGEPAGE);
#endif
    return start;
}

void releaseAddresses(void* start, std::size_t bytes) {
    munmap(start, bytes);
}

bool standardInputIsReady() {
    pollfd input{STDIN_FILENO, POLLIN, 0};
    return poll(&input, 1, 0) > 0;
}

bool standardErrorIsTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

void withoutStandardError(const std::function<void()>& work) {
    const DiscardedStandardError discarded;
    work();
}

void* loadedSymbol(const char* library, const char* name) {
    void* const handle = dlopen(library, RTLD_LAZY | RTLD_NOLOAD);
    if (!handle) return nullptr;
    void* const symbol = dlsym(handle, name);
    dlclose(handle);
    return symbol;
}

} // namespace pothole::base::os

#endif
