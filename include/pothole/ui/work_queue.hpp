#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <future>
#include <memory>
#include <mutex>
#include <thread>

namespace pothole::ui {

/// Slow work, done in the order given on a thread of its own. All of it is done before the queue ends.
class WorkQueue {
public:
    /// What is left to do on the window's thread.
    using Finish = std::function<void()>;

    WorkQueue() = default;
    ~WorkQueue();
    WorkQueue(const WorkQueue&) = delete;
    WorkQueue& operator=(const WorkQueue&) = delete;

    /// `work` may outlive its caller, so it must own what it touches.
    void post(std::function<Finish()> work);

    /// Finishes the work that is done, and throws whatever that threw. True if there was any.
    bool poll();
    /// The same for all of it, however long that takes.
    void wait();
    bool isIdle() const { return m_results.empty(); }

private:
    void serve();
    void finishFirst();

    std::deque<std::future<Finish>> m_results; // Only the window's thread touches these.
    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::deque<std::packaged_task<Finish()>> m_tasks;
    bool m_ending = false;
    std::thread m_thread;
};

/// A member that ties work to its owner: once the owner has gone, the work neither starts nor reports back.
class WorkOwner {
public:
    WorkOwner() = default;
    WorkOwner(const WorkOwner&) = delete;
    WorkOwner& operator=(const WorkOwner&) = delete;

    /// Calls `use` on the window's thread with what `work` has returned on the queue's.
    template <class Work, class Use>
    void post(WorkQueue& queue, const Work& work, const Use& use) const {
        queue.post([owner = std::weak_ptr(m_alive), work, use = guarded(use)]() -> WorkQueue::Finish {
            if (owner.expired()) return [] {};
            return [use, result = work()]() mutable { use(std::move(result)); };
        });
    }

    /// A function that calls `use` only while the owner lives.
    template <class Use>
    auto guarded(const Use& use) const {
        return [owner = std::weak_ptr(m_alive), use](auto&& result) {
            if (!owner.expired()) use(std::forward<decltype(result)>(result));
        };
    }

private:
    std::shared_ptr<bool> m_alive = std::make_shared<bool>();
};

} // namespace pothole::ui
