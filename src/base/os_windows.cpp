#ifdef _WIN32

#include "pothole/base/error.hpp"
#include "pothole/base/os.hpp"
#include "pothole/base/text.hpp"

#include <cerrno>
#include <csignal>
#include <cwchar>
#include <utility>

#include <io.h>
#include <share.h>
#include <windows.h>
// It relies on windows.h.
#include <psapi.h>

namespace pothole::base::os {
namespace {

void (*endHandler)(int) = nullptr;

/// Runs on a thread of its own. When the console is closed, Windows ends the process as soon as this returns.
BOOL WINAPI onConsoleEvent(DWORD event) {
    endHandler(SIGTERM);
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(INFINITE);
    return TRUE;
}

} // namespace

std::optional<std::string> environmentVariable(const char* name) {
    const wchar_t* const value = _wgetenv(pathFromText(name).c_str());
    if (!value || *value == L'\0') return std::nullopt;
    return pathText(value);
}

void setEnvironmentVariable(const char* name, const char* value) {
    _putenv_s(name, value);
}

std::vector<std::string> desktopLanguages() {
    ULONG count = 0;
    ULONG size = 0;
    GetUserPreferredUILanguages(MUI_LANGUAGE_NAME, &count, nullptr, &size);
    std::wstring names(size, L'\0');
    if (!GetUserPreferredUILanguages(MUI_LANGUAGE_NAME, &count, names.data(), &size)) return {};
    std::vector<std::string> languages;
    for (const wchar_t* name = names.c_str(); *name != L'\0'; name += std::wcslen(name) + 1)
        languages.push_back(pathText(name));
    return languages;
}

std::filesystem::path programFolder() {
    constexpr DWORD longestPath = 32'768;
    std::wstring program(longestPath, L'\0');
    program.resize(GetModuleFileNameW(nullptr, program.data(), longestPath));
    if (program.empty()) fail("cannot tell where the program is: error {}", GetLastError());
    return std::filesystem::path(program).parent_path();
}

std::filesystem::path userDataFolder() {
    return pathFromText(environmentVariable("APPDATA").value_or("."));
}

std::int64_t processId() {
    return GetCurrentProcessId();
}

bool isRunning(std::int64_t process) {
    if (process <= 0 || !std::in_range<DWORD>(process)) return false;
    HANDLE handle = OpenProcess(SYNCHRONIZE, FALSE, static_cast<DWORD>(process));
    if (!handle) return GetLastError() == ERROR_ACCESS_DENIED;
    const bool running = WaitForSingleObject(handle, 0) == WAIT_TIMEOUT;
    CloseHandle(handle);
    return running;
}

void onRequestToEnd(void (*handler)(int)) {
    endHandler = handler;
    SetConsoleCtrlHandler(onConsoleEvent, TRUE);
}

std::tm localTime() {
    const std::time_t now = std::time(nullptr);
    std::tm local{};
    localtime_s(&local, &now);
    return local;
}

std::FILE* openFile(const std::filesystem::path& file, const char* mode) {
    std::FILE* const stream = _wfsopen(file.c_str(), pathFromText(mode).c_str(), _SH_DENYNO);
    // Windows answers a folder with "permission denied", which misleads.
    if (!stream && errno == EACCES) {
        std::error_code unreadable;
        errno = is_directory(file, unreadable) ? EISDIR : EACCES;
    }
    return stream;
}

bool tryLockFile(std::FILE* file) {
    auto* const handle = reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(file)));
    OVERLAPPED start{};
    return LockFileEx(handle, LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &start) != 0 ||
           GetLastError() != ERROR_LOCK_VIOLATION;
}

void surviveFileSizeLimit() {} // Windows has no such limit.

void surviveBrokenPipes() {} // Windows has no signal for them.

std::size_t filesToSpare(std::size_t wanted) {
    return wanted; // Only memory limits its sockets.
}

bool syncFile(std::FILE* file) {
    return _commit(_fileno(file)) == 0;
}

void syncFolder(const std::filesystem::path& /*folder*/) {} // NTFS journals a rename.

std::int64_t peakMemoryBytes() {
    PROCESS_MEMORY_COUNTERS counters{};
    K32GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
    return static_cast<std::int64_t>(counters.PeakWorkingSetSize);
}

void* reserveAddresses(std::size_t bytes) {
    return VirtualAlloc(nullptr, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
}

void releaseAddresses(void* start, std::size_t /*bytes*/) {
    VirtualFree(start, 0, MEM_RELEASE);
}

void withoutStandardError(const std::function<void()>& work) {
    work(); // Windows' drivers write to the debugger instead.
}

void* loadedSymbol(const char* library, const char* name) {
    const HMODULE handle = GetModuleHandleA(library);
    return handle ? reinterpret_cast<void*>(GetProcAddress(handle, name)) : nullptr;
}

} // namespace pothole::base::os

#endif
