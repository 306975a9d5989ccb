#pragma once

#include "pothole/plane/hunt.hpp"

#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>

namespace pothole::plane {

/// The shot, then the grid of what is left of the plane after it.
std::string logEntry(const Shot& shot, const Hunt& hunt);

/// A log on disk that is complete after every shot. Throws Error.
class LogFile {
public:
    /// Replaces any old log.
    explicit LogFile(std::filesystem::path file);

    void record(const Shot& shot, const Hunt& hunt);

private:
    [[noreturn]] void failToWrite() const;

    std::filesystem::path m_file;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> m_stream;
};

} // namespace pothole::plane
