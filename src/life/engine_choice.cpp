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

void EngineChoice::measure(const Census& census) {
    const double tiles = census.liveBlocks * TileEngine::tilesPerBlock;
    m_awakeTiles = m_tiles > 0 ? m_awakeTiles * tiles / m_tiles : tiles;
    m_tiles = tiles;
}

void EngineChoice::recordHashStep(Generation generations, double work) {
    m_hashLosses = std::max(0.0, m_hashLosses + work - tileWork(generations));
}

void EngineChoice::recordHashDefeat() {
    m_lossesAtLastDefeat = m_hashLosses;
}

bool EngineChoice::tilesFit() const {
    return m_tiles * TileEngine::tileFootprint < m_memoryCap;
}

/// A tree that repeats its squares would cost more to spread over tiles than HashLife needs to try it.
bool EngineChoice::looksOrderly(const QuadPtr& tree) const {
    std::unordered_set<const Quad*> squares;
    collectDistinctSquares(tree, planeLevel, squares);
    return !tilesFit() || censusOf(tree).liveBlocks > 4 * static_cast<double>(squares.size());
}

/// Each trial is as large as all before it, so that together they cost twice the last at most.
bool EngineChoice::hashDeservesTrial(Outlook outlook) const {
    constexpr double smallestTrial = 1e6;
    return allowance(outlook) > std::max({smallestTrial, 4 * switchingWork(), m_lossesAtLastDefeat});
}

double EngineChoice::hashBudget(Generation stride, Outlook outlook) const {
    if (!tilesFit()) return std::numeric_limits<double>::infinity();
    return allowance(outlook) + tileWork(stride) + switchingWork();
}

double EngineChoice::tileWork(Generation generations) const {
    return static_cast<double>(generations) * (m_awakeTiles * cost::tileVisit + cost::tileRound) / 2;
}

double EngineChoice::switchingWork() const {
    return m_tiles * 8 * cost::quadCopy;
}

double EngineChoice::allowance(Outlook outlook) const {
    constexpr double slightShare = 1.0 / 64;
    const double headStart = std::max(30e6, tileWork(1000));
    const double generous = headStart + outlook.workSoFar / 2;
    const double slight = (outlook.workSoFar + tileWork(outlook.remaining)) * slightShare;
    return std::min(generous, slight) - m_hashLosses;
}

} // namespace pothole::life
