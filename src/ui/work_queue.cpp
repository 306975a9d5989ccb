#include "pothole/ui/work_queue.hpp"

namespace pothole::ui {

WorkQueue::~WorkQueue() {
    {
        const std::scoped_lock lock(m_mutex);
        m_ending = true;
    }
    m_changed.notify_one();
    if (m_thread.joinable()) m_thread.join();
}

void WorkQueue::post(std::function<Finish()> work) {
    if (!m_thread.joinable()) m_thread = std::thread([this] { serve(); });
    {
        const std::scoped_lock lock(m_mutex);
        m_results.push_back(m_tasks.emplace_back(std::move(work)).get_future());
    }
    m_changed.notify_one();
}

bool WorkQueue::poll() {
    bool any = false;
    while (!isIdle() && m_results.front().wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        finishFirst();
        any = true;
    }
    return any;
}

void WorkQueue::wait() {
    while (!isIdle()) finishFirst();
}

void WorkQueue::finishFirst() {
    std::future<Finish> result = std::move(m_results.front());
    m_results.pop_front();
    result.get()();
}

void WorkQueue::serve() {
    while (true) {
        std::unique_lock lock(m_mutex);
        m_changed.wait(lock, [this] { return m_ending || !m_tasks.empty(); });
        if (m_tasks.empty()) return;
        std::packaged_task<Finish()> task = std::move(m_tasks.front());
        m_tasks.pop_front();
        lock.unlock();
        task();
    }
}

} // namespace pothole::ui
