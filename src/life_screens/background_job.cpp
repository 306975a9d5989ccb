#include "background_job.hpp"

#include <thread>

namespace pothole::scenes::sandbox {

void BackgroundJob::start(std::function<Finish()> work) {
    std::packaged_task<Finish()> task(std::move(work));
    m_result = task.get_future();
    std::thread([queue = m_queue, ticket = ++m_queue->wanted, task = std::move(task)]() mutable {
        const std::scoped_lock lock(queue->turn);
        if (queue->wanted == ticket) task();
    }).detach();
}

void BackgroundJob::cancel() {
    ++m_queue->wanted;
    m_result = {};
}

void BackgroundJob::poll() {
    if (isUnderWay() && m_result.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
        m_result.get()();
}

} // namespace pothole::scenes::sandbox
