#pragma once

#include <functional>
#include <string>

namespace pothole::storage {

/// A second running copy of this program, which does one job. POSIX only.
class ForkedCopy {
public:
    /// Returns once the copy is about to start its job.
    explicit ForkedCopy(const std::function<void()>& job);
    /// Kills the copy if it is still running.
    ~ForkedCopy();
    ForkedCopy(const ForkedCopy&) = delete;
    ForkedCopy& operator=(const ForkedCopy&) = delete;

    /// Waits for the job's end: "done", the message of what it threw, or nothing if the copy died.
    std::string outcome() const;

private:
    int m_id = -1;
    int m_pipe = -1;
};

} // namespace pothole::storage
