#pragma once

#include "quad.hpp"

#include <cstddef>

namespace pothole::life {

/// Decides between the engines by keeping accounts of their work.
///
/// What tiles cost can be told beforehand. What HashLife costs cannot: it always loses at first, and then
/// wins by any factor or never. So HashLife gets an allowance that it may lose against the tiles, generous
/// when the way ahead is long and slight when it is short, and runs for as long as that lasts.
class EngineChoice {
public:
    /// Where a run stands.
    struct RunProgress {
        Generation remaining;
        double workSoFar;
    };

    EngineChoice(std::size_t memoryCap, const Census& start);

    /// Whenever the whole pattern has been seen.
    void measure(const Census& census);

    void recordTileStep(std::size_t awakeTiles) { m_awakeTiles = static_cast<double>(awakeTiles); }
    void recordHashStep(Generation generations, double work);
    void recordHashDefeat(RunProgress progress);

    /// Whether tiles can stand in when HashLife is out of memory: they fit, and would not take hours.
    bool tilesCanFinish(RunProgress progress) const;

    /// For a pattern that no engine holds yet.
    bool looksOrderly(const QuadPtr& tree) const;

    bool hashDeservesTrial(RunProgress progress) const;

    /// The work past which HashLife should give up a step.
    double hashBudget(Generation stride, RunProgress progress) const;

private:
    bool tilesFit() const;
    double tileWork(Generation generations) const;
    double switchingWork() const;
    double allowance(RunProgress progress) const;

    double m_memoryCap;
    double m_tiles = 0;
    double m_awakeTiles = 0;
    bool m_startedAsSoup = false;
    double m_hashLosses = 0;
    double m_lossesAtLastDefeat = 0;
};

} // namespace pothole::life
