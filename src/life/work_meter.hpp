#pragma once

#include "pothole/life/universe.hpp"

#include <algorithm>
#include <cstdint>
#include <exception>
#include <functional>

namespace pothole::life {

/// What the engines' operations cost, in about a nanosecond each. Only the ratios matter.
namespace cost {
inline constexpr std::uint64_t tileVisit = 60;
inline constexpr std::uint64_t tileRound = 30;
inline constexpr std::uint64_t nodeStep = 190;
inline constexpr std::uint64_t quadCopy = 100;
} // namespace cost

/// Counts the engines' work, and lets whoever drives them look in at intervals and end a step by throwing.
class WorkMeter {
public:
    explicit WorkMeter(std::function<void()> checkpoint) : m_checkpoint(std::move(checkpoint)) {}

    /// For the places where a step can be abandoned.
    void spend(std::uint64_t work) {
        record(work);
        if (m_statistics.work < m_nextCheckpoint) return;
        m_nextCheckpoint = m_statistics.work + checkpointInterval;
        m_checkpoint();
    }

    void record(std::uint64_t work) { m_statistics.work += work; }
    void recordMemory(std::size_t bytes) { m_statistics.peakBytes = std::max(m_statistics.peakBytes, bytes); }
    void recordCollection() { ++m_statistics.collections; }

    std::uint64_t work() const { return m_statistics.work; }
    const Statistics& statistics() const { return m_statistics; }

private:
    static constexpr std::uint64_t checkpointInterval = 250'000;

    std::function<void()> m_checkpoint;
    std::uint64_t m_nextCheckpoint = checkpointInterval;
    Statistics m_statistics;
};

} // namespace pothole::life
