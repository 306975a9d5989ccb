#pragma once

#include <cstdint>
#include <cstdio>
#include <ctime>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

/// What standard C++ cannot ask of the operating system: os_posix.cpp or os_windows*.cpp.
namespace pothole::base::os {

/// Call it first in main(). Makes the standard streams safe to use for UTF-8, and returns the arguments after
/// the program's name, in UTF-8.
std::vector<std::string> startProgram(int argc, char** argv);

/// An empty variable counts as unset.
std::optional<std::string> environmentVariable(const char* name);
void setEnvironmentVariable(const char* name, const char* value);

/// The user's languages, such as "vi-VN", best first, where the system keeps them outside the environment.
std::vector<std::string> desktopLanguages();

/// The folder that holds the running program.
std::filesystem::path programFolder();

/// Where this system keeps a user's application data.
std::filesystem::path userDataFolder();

std::int64_t processId();
bool isRunning(std::int64_t process);

/// Ctrl+C, logging out, or the terminal being closed. `handler` is a signal handler.
void onRequestToEnd(void (*handler)(int));

/// The date and time on the user's wall clock.
std::tm localTime();

/// Like std::fopen, for any path. Sets errno.
std::FILE* openFile(const std::filesystem::path& file, const char* mode);

/// False while someone else holds the lock. It lasts until the file is closed or its process ends.
bool tryLockFile(std::FILE* file);

/// Makes a write past the user's file size limit fail as on a full disk, instead of ending the process.
void surviveFileSizeLimit();

/// Makes a write to a pipe that nobody reads fail with EPIPE, instead of ending the process.
void surviveBrokenPipes();

/// Keeps files and sockets from taking the place of a standard stream that the caller closed. Such input has
/// ended, and such output still fails. Call it before anything is opened.
void occupyClosedStandardStreams();

/// How many more files or sockets this process may open, counted no further than `wanted`.
std::size_t filesToSpare(std::size_t wanted);

/// Waits until the file's content is on the disk. Sets errno on failure.
bool syncFile(std::FILE* file);

/// Waits until a rename inside `folder` is on the disk, where the system can.
void syncFolder(const std::filesystem::path& folder);

/// The most memory that this process has held so far.
std::int64_t peakMemoryBytes();

/// Zeros that take real memory only where they are touched. Null if the system refuses.
void* reserveAddresses(std::size_t bytes);
void releaseAddresses(void* start, std::size_t bytes);

/// Stops the C library from reading ahead, which would hide typed bytes from standardInputIsReady().
/// Call it before the first read.
inline void unbufferStandardInput() {
    std::setvbuf(stdin, nullptr, _IONBF, 0);
}

/// True if reading one byte would not block: there is one, or the input has ended.
bool standardInputIsReady();

bool standardErrorIsTerminal();

/// Discards whatever any library writes to standard error during `work`.
void withoutStandardError(const std::function<void()>& work);

/// Null unless something else has already loaded the shared library.
void* loadedSymbol(const char* library, const char* name);

} // namespace pothole::base::os
