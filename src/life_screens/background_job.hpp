#pragma once

#include <atomic>
#include <functional>
#include <future>
#include <memory>
#include <mutex>

namespace pothole::scenes::sandbox {

/// One piece of slow work at a time, away from the window's thread. Giving it up, or ending, never waits.
class BackgroundJob {
public:
    /// What is left to do on the window's thread.
    using Finish = std::function<void()>;

    BackgroundJob() = default;
    ~BackgroundJob() { cancel(); }
    BackgroundJob(const BackgroundJob&) = delete;
    BackgroundJob& operator=(const BackgroundJob&) = delete;

    /// Cancels the one before. `work` may outlive its owner, so it must own all that it touches.
    void start(std::function<Finish()> work);
    void cancel();
    bool isUnderWay() const { return m_result.valid(); }

    /// Finishes the work if it is ready, and throws whatever it threw.
    void poll();

private:
    struct Queue {
        std::mutex turn; ///< Work that was given up still holds its memory, so the next waits for it.
        std::atomic<std::uint64_t> wanted;
    };

    std::shared_ptr<Queue> m_queue = std::make_shared<Queue>();
    std::future<Finish> m_result;
};

} // namespace pothole::scenes::sandbox
