#include "checker.hpp"

#include "fairness/ace_time.hpp"
#include "fairness/unfair_spots.hpp"
#include "pothole/race/circuit.hpp"

#include <atomic>
#include <mutex>

namespace pothole::editor {

struct Checker::Job {
    std::atomic<bool> isCancelled = false;
    std::mutex mutex;
    Findings findings;

    void timeAce(const race::Rules& rules, const race::Track& track) {
        constexpr int longestTimedTicks = 80'000 * race::ticksPerSecond; // A file holds no longer medal time.
        const auto goOn = [this](Fixed /*distance*/) { return !isCancelled; };
        const auto forward = fairness::aceTime(rules, track, goOn);
        const auto reverse = fairness::aceTime(rules, reversed(track), goOn);
        const std::scoped_lock lock(mutex);
        if (forward) findings.aceLapTicks = forward->bestLapTicks;
        if (forward && reverse && std::max(forward->ticks, reverse->ticks) < longestTimedTicks)
            findings.medals = {fairness::medalTimesFor(forward->ticks),
                               fairness::medalTimesFor(reverse->ticks)};
    }

    void searchWay(const race::Rules& rules, const race::Track& track) {
        const auto spots = fairness::unfairSpots(rules, track, 1, [this](Fixed distance) {
            const std::scoped_lock lock(mutex);
            findings.searchedTo = distance;
            return !isCancelled;
        });
        const std::scoped_lock lock(mutex);
        if (!spots.empty()) findings.unfairAt = spots.front();
        findings.isComplete = true;
    }
};

void Checker::start(race::Track track) {
    cancel();
    m_threads.remove_if([](const std::future<void>& thread) {
        return thread.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    });
    m_job = std::make_shared<Job>();
    m_threads.push_back(
        std::async(std::launch::async, [job = m_job, &rules = m_rules, road = std::move(track)] {
            job->timeAce(rules, road);
            job->searchWay(rules, road);
        }));
}

void Checker::cancel() {
    if (m_job) m_job->isCancelled = true;
    m_job.reset();
}

std::optional<Findings> Checker::findings() const {
    if (!m_job) return std::nullopt;
    const std::scoped_lock lock(m_job->mutex);
    return m_job->findings;
}

} // namespace pothole::editor
