#pragma once

#include "pothole/base/random.hpp"

#include <vector>

/// Dice Race: cars take turns to roll a die along a track of potholes and fuel.
namespace pothole::dice {

inline constexpr int shortestTrack = 21;
inline constexpr int longestTrack = 99;
inline constexpr int mostPlayers = 10;
inline constexpr int dieFaces = 6;
inline constexpr int largestEffect = 6;
inline constexpr int startCell = 1;

struct Track {
    std::vector<int> cells; ///< Cell 1 first: 0 plain, -n a pothole, +n fuel.

    int length() const { return static_cast<int>(cells.size()); }
    int effectOf(int cell) const { return cells[static_cast<std::size_t>(cell - startCell)]; }

    bool operator==(const Track&) const = default;
};

struct Move {
    int landed; ///< Before the cell acts.
    int cell;   ///< After.

    bool operator==(const Move&) const = default;
};

/// Only the cell landed on acts, and no car goes off either end of the track.
Move moveCar(const Track& track, int from, int roll);

/// True if some rolls lead to the finish from every cell.
bool canAlwaysBeFinished(const Track& track);

/// A third to two thirds of the cells are potholes or fuel, both occur, the ends are plain, and it can always
/// be finished.
Track randomTrack(int length, base::Random& random);

int rollDie(base::Random& random);

} // namespace pothole::dice
