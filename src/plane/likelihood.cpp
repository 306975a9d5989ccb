#include "pothole/plane/likelihood.hpp"

#include "pothole/plane/fleet.hpp"

namespace pothole::plane {
namespace {

using base::Fixed;
using namespace base::literals;

/// Covers every hit and no miss, and has something left to burn.
bool agrees(const Placement& placement, const Chart& chart, int hits) {
    int hitsCovered = 0;
    for (const Cell cell : placement.cells) {
        if (!chart.contains(cell) || chart[cell] == Mark::Miss) return false;
        if (chart[cell] == Mark::Hit) ++hitsCovered;
    }
    return hitsCovered == hits && hits < std::ssize(placement.cells);
}

Fixed guessFromNeighbours(const Chart& chart, Cell cell) {
    Fixed guess = 0.1_fx;
    for (const Cell step : {Cell{-1, 0}, Cell{1, 0}, Cell{0, -1}, Cell{0, 1}}) {
        const Cell neighbour{cell.row + step.row, cell.column + step.column};
        if (chart.contains(neighbour) && chart[neighbour] == Mark::Hit) guess += 0.2_fx;
    }
    return guess;
}

} // namespace

Grid<Fixed> likelihood(const Chart& chart) {
    const int hits = chart.count(Mark::Hit);
    Grid<int> covering(chart.rows(), chart.columns());
    int agreeing = 0;
    for (const Placement& placement : allPlacements()) {
        if (!agrees(placement, chart, hits)) continue;
        ++agreeing;
        for (const Cell cell : placement.cells) ++covering[cell];
    }

    Grid<Fixed> chances(chart.rows(), chart.columns());
    for (const Cell cell : chart.cells()) {
        if (chart[cell] != Mark::Unknown) continue;
        chances[cell] = agreeing > 0 ? Fixed(covering[cell]) / agreeing : guessFromNeighbours(chart, cell);
    }
    return chances;
}

Cell aim(const Chart& chart, base::Random& random) {
    const Grid<Fixed> chances = likelihood(chart);
    std::vector<Cell> best;
    for (const Cell cell : chart.cells()) {
        if (!best.empty() && chances[cell] > chances[best.front()]) best.clear();
        if (best.empty() || chances[cell] == chances[best.front()]) best.push_back(cell);
    }
    return best[random.below(static_cast<std::uint32_t>(best.size()))];
}

} // namespace pothole::plane
