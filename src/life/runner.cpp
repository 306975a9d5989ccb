#include "pothole/life/runner.hpp"

#include "pothole/base/error.hpp"

#include <utility>

namespace pothole::life {

Runner::Runner(Pattern start, UniverseOptions options)
    : m_universe({}, options), m_status{std::move(start)}, m_worker([this] { serve(); }) {}

Runner::~Runner() {
    {
        const std::scoped_lock lock(m_mutex);
        m_closing = true;
    }
    m_changed.notify_all();
    m_worker.join();
}

bool Runner::advance(Generation count) {
    const std::scoped_lock lock(m_mutex);
    if (m_status.busy) return false;
    m_status = {m_status.pattern, true, 0, m_status.engine};
    m_waitingJob = {m_universeIsStale ? std::optional(m_status.pattern) : std::nullopt, count, ++m_serial};
    m_cancelled = false;
    m_changed.notify_all();
    return true;
}

void Runner::cancel() {
    const std::scoped_lock lock(m_mutex);
    m_cancelled = true;
}

void Runner::replace(Pattern pattern) {
    const std::scoped_lock lock(m_mutex);
    m_status = {std::move(pattern), false, 0, m_status.engine};
    m_waitingJob.reset();
    m_universeIsStale = true;
    ++m_serial;
    m_changed.notify_all();
}

Runner::Status Runner::status() const {
    const std::scoped_lock lock(m_mutex);
    return m_status;
}

Runner::Status Runner::wait() const {
    std::unique_lock lock(m_mutex);
    m_changed.wait(lock, [this] { return !m_status.busy; });
    return m_status;
}

void Runner::serve() {
    while (const auto job = nextJob()) {
        Status outcome = perform(*job);
        const std::scoped_lock lock(m_mutex);
        if (job->serial != m_serial) continue;
        m_universeIsStale = false;
        // A swap, so that the old pattern is freed after the lock is released.
        std::swap(m_status, outcome);
        m_changed.notify_all();
    }
}

std::optional<Runner::Job> Runner::nextJob() {
    std::unique_lock lock(m_mutex);
    m_changed.wait(lock, [this] { return m_closing || m_waitingJob; });
    return m_closing ? std::nullopt : std::exchange(m_waitingJob, std::nullopt);
}

Runner::Status Runner::perform(const Job& job) {
    if (job.start) m_universe.reset(*job.start);
    const Generation from = m_universe.generation();
    std::string problem;
    try {
        m_universe.advance(job.count, [&](Generation now) { return reportProgress(job, now - from); });
    } catch (const base::Error& error) {
        problem = error.what();
    }
    return {m_universe.pattern(), false, 0, m_universe.statistics().engine, problem};
}

bool Runner::reportProgress(const Job& job, Generation done) {
    const std::scoped_lock lock(m_mutex);
    if (job.serial != m_serial) return false;
    m_status.progress = static_cast<double>(done) / static_cast<double>(job.count);
    return !m_cancelled && !m_closing;
}

} // namespace pothole::life
