#include "engine_choice.hpp"

#include "tile_engine.hpp"

#include <algorithm>
#include <limits>
#include <unordered_set>

namespace pothole::life {

namespace {

void collectDistinctSquares(const QuadPtr& quad, int level, std::unordered_set<const Quad*>& squares) {
    if (!quad || !squares.insert(quad.get()).second || level == blockLevel) return;
    for (const QuadPtr& child : quad->children()) collectDistinctSquares(child, level - 1, squares);
}

} // namespace

EngineChoice::EngineChoice(std::size_t memoryCap, const Census& start)
    : m_memoryCap(static_cast<double>(memoryCap)) {
    constexpr double quarterOfABlock = 1024;
    m_startedAsSoup = start.population.approximate() > start.liveBlocks * quarterOfABlock;
    measure(start);
}

void EngineChoice::measure(const Census& census) {
    const double tiles = census.liveBlocks * TileEngine::tilesPerBlock;
    m_awakeTiles = m_tiles > 0 ? m_awakeTiles * tiles / m_tiles : tiles;
    m_tiles = tiles;
}

void EngineChoice::recordHashStep(Generation generations, double work) {
    m_hashLosses = std::max(0.0, m_hashLosses + work - tileWork(generations));
}

void EngineChoice::recordHashDefeat(RunProgress progress) {
    m_hashLosses += std::max(0.0, allowance(progress));
    m_lossesAtLastDefeat = m_hashLosses;
}

bool EngineChoice::tilesFit() const {
    return m_tiles * TileEngine::tileFootprint < m_memoryCap;
}

bool EngineChoice::tilesCanFinish(RunProgress progress) const {
    constexpr double aboutAnHour = 3e12;
    return tilesFit() && tileWork(progress.remaining) < aboutAnHour;
}

/// A tree that repeats its squares would cost more to spread over tiles than HashLife needs to try it.
bool EngineChoice::looksOrderly(const QuadPtr& tree) const {
    std::unordered_set<const Quad*> squares;
    collectDistinctSquares(tree, planeLevel, squares);
    return !tilesFit() || censusOf(tree).liveBlocks > 4 * static_cast<double>(squares.size());
}

/// Each trial is as large as all before it, so that together they cost twice the last at most.
bool EngineChoice::hashDeservesTrial(RunProgress progress) const {
    constexpr double smallestTrial = 1e6;
    return allowance(progress) > std::max({smallestTrial, 4 * switchingWork(), m_lossesAtLastDefeat});
}

double EngineChoice::hashBudget(Generation stride, RunProgress progress) const {
    if (!tilesFit()) return std::numeric_limits<double>::infinity();
    return allowance(progress) + tileWork(stride) + switchingWork();
}

double EngineChoice::tileWork(Generation generations) const {
    return static_cast<double>(generations) * (m_awakeTiles * cost::tileVisit + cost::tileRound) / 2;
}

double EngineChoice::switchingWork() const {
    return m_tiles * 8 * cost::quadCopy;
}

/// Built patterns take some thousands of generations to show their order, so the share of a run that may be
/// staked on it grows with the run's length. A fresh soup has no order to show, and must earn its trials.
double EngineChoice::allowance(RunProgress progress) const {
    constexpr double generationsToFindOrder = 4000;
    constexpr double leastHeadStart = 30e6;
    const double generationsToProfit = static_cast<double>(progress.remaining) - generationsToFindOrder;
    const double share = std::clamp(generationsToProfit / (24 * generationsToFindOrder), 1.0 / 64, 1.0 / 3);
    const double stake = share * (progress.workSoFar + tileWork(progress.remaining));
    const double headStart =
        m_startedAsSoup ? 0 : std::max(leastHeadStart, generationsToFindOrder * tileWork(1));
    return std::min(stake, headStart + progress.workSoFar / 2) - m_hashLosses;
}

} // namespace pothole::life
