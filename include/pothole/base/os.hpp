#pragma once

#include <cstdint>
#include <cstdio>
#include <ctime>
#include <filesystem>
#include <optional>
#include <string>

/// What standard C++ cannot ask of the operating system.
namespace pothole::base::os {

std::optional<std::string> environmentVariable(const char* name);

/// The folder that holds the running program.
std::filesystem::path programFolder();

/// Where this system keeps a user's application data.
std::filesystem::path userDataFolder();

std::int64_t processId();
bool isRunning(std::int64_t process);

/// The date and time on the user's wall clock.
std::tm localTime();

/// Like std::fopen, for any path. Sets errno.
std::FILE* openFile(const std::filesystem::path& file, const char* mode);

/// False while someone else holds the lock. It lasts until the file is closed or its process ends.
bool tryLockFile(std::FILE* file);

/// Makes a write past the user's file size limit fail as on a full disk, instead of ending the process.
void surviveFileSizeLimit();

/// Waits until the file's content is on the disk. Sets errno on failure.
bool syncFile(std::FILE* file);

/// Waits until a rename inside `folder` is on the disk, where the system can.
void syncFolder(const std::filesystem::path& folder);

/// The most memory that this process has held so far.
std::int64_t peakMemoryBytes();

} // namespace pothole::base::os
