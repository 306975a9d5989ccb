#pragma once

#include "pothole/life/universe.hpp"

#include <condition_variable>
#include <mutex>
#include <optional>
#include <string>
#include <thread>

namespace pothole::life {

/// A Universe on a thread of its own, for a window that must never freeze. No call waits for a step.
class Runner {
public:
    struct Status {
        Pattern pattern; ///< The newest one.
        bool busy = false;
        double progress = 0; ///< Of the step under way, from 0 to 1.
        EngineKind engine = EngineKind::Auto;
        std::string error; ///< Why the last step fell short, until the next advance() or replace().
    };

    explicit Runner(Pattern start = {}, UniverseOptions options = {});
    ~Runner();
    Runner(const Runner&) = delete;
    Runner& operator=(const Runner&) = delete;

    /// Starts a step. Returns false, and does nothing, while another is under way.
    bool advance(Generation count);

    /// Ends the step under way at the generation that it has reached.
    void cancel();

    /// For an edit, an undo or a new file. Shows in status() at once; a step under way is discarded.
    void replace(Pattern pattern);

    Status status() const;

    /// Blocks until the step under way has ended.
    Status wait() const;

private:
    struct Job {
        std::optional<Pattern> start;
        Generation count = 0;
        std::uint64_t serial = 0;
    };

    void serve();
    std::optional<Job> nextJob();
    Status perform(const Job& job);
    bool reportProgress(const Job& job, Generation done);

    Universe m_universe; // Belongs to the worker. The mutex guards everything below it.
    mutable std::mutex m_mutex;
    mutable std::condition_variable m_changed;
    Status m_status;
    std::optional<Job> m_waitingJob;
    std::uint64_t m_serial = 0; // Only the job that bears this number may still change m_status.
    bool m_universeIsStale = true;
    bool m_cancelled = false;
    bool m_closing = false;
    std::thread m_worker;
};

} // namespace pothole::life
