#pragma once

#include "document.hpp"

#include <future>
#include <list>

namespace pothole::editor {

/// What the bots have found out so far.
struct Findings {
    std::optional<int> aceLapTicks;
    std::optional<Medals> medals;
    Fixed searchedTo; ///< How far round the search for a fair way has come.
    std::optional<Fixed> unfairAt;
    bool isComplete = false;
};

/// Has ace lap a track and looks for a fair way through it, on a thread of its own. Only its end waits.
class Checker {
public:
    explicit Checker(const race::Rules& rules) : m_rules(rules) {}
    ~Checker() { cancel(); }
    Checker(const Checker&) = delete;
    Checker& operator=(const Checker&) = delete;

    /// In place of the one that it is at. The track must be one that the game accepts.
    void start(race::Track track);
    void cancel();

    /// Nothing before a start, or after a cancel.
    std::optional<Findings> findings() const;

private:
    struct Job;

    const race::Rules& m_rules;
    std::shared_ptr<Job> m_job;
    std::list<std::future<void>> m_threads; // Cancelled ones too, until they have noticed.
};

} // namespace pothole::editor
