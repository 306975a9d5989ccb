#ifdef _WIN32

#include "pothole/base/error.hpp"
#include "pothole/base/os.hpp"
#include "pothole/base/text.hpp"

#include <csignal>
#include <utility>

#ifndef NOMINMAX
#define NOMINMAX
#endif
#define WIN32_LEAN_AND_MEAN
#include <conio.h>
#include <io.h>
#include <share.h>
#include <windows.h>
// It relies on windows.h.
#include <psapi.h>

namespace pothole::base::os {

std::optional<std::string> environmentVariable(const char* name) {
    const wchar_t* const value = _wgetenv(pathFromText(name).c_str());
    if (!value || *value == L'\0') return std::nullopt;
    return pathText(value);
}

void setEnvironmentVariable(const char* name, const char* value) {
    _putenv_s(name, value);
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
    for (const int request : {SIGINT, SIGTERM, SIGBREAK}) std::signal(request, handler);
}

std::tm localTime() {
    const std::time_t now = std::time(nullptr);
    std::tm local{};
    localtime_s(&local, &now);
    return local;
}

std::FILE* openFile(const std::filesystem::path& file, const char* mode) {
    return _wfsopen(file.c_str(), pathFromText(mode).c_str(), _SH_DENYNO);
}

bool tryLockFile(std::FILE* file) {
    auto* const handle = reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(file)));
    OVERLAPPED start{};
    return LockFileEx(handle, LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &start) != 0 ||
           GetLastError() != ERROR_LOCK_VIOLATION;
}

void surviveFileSizeLimit() {} // Windows has no such limit.

void surviveBrokenPipes() {} // Windows has no signal for them.

void occupyClosedStandardStreams() {} // Its C library never hands their numbers out.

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

bool standardInputIsReady() {
    const HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
    DWORD found = 0;
    if (GetConsoleMode(input, &found)) return _kbhit() != 0;
    return !PeekNamedPipe(input, nullptr, 0, nullptr, &found, nullptr) || found > 0;
}

bool standardErrorIsTerminal() {
    return _isatty(_fileno(stderr)) != 0;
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
