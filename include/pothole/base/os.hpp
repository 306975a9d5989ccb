#pragma once

#include <cstdint>
#include <cstdio>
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

/// Like std::fopen, for any path. Sets errno.
std::FILE* openFile(const std::filesystem::path& file, const char* mode);

/// Waits until the file's content is on the disk. Sets errno on failure.
bool syncFile(std::FILE* file);

/// Waits until a rename inside `folder` is on the disk, where the system can.
void syncFolder(const std::filesystem::path& folder);

/// The most memory that this process has held so far.
std::int64_t peakMemoryBytes();

} // namespace pothole::base::os
