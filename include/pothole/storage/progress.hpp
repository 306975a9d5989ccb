#pragma once

#include "pothole/storage/ghost.hpp"

namespace pothole::storage {

struct StageRecord {
    int stage = 1;
    int bestTicks = 0; ///< Of a win. Medals are worked out from it.

    bool operator==(const StageRecord&) const = default;
};

/// What the player has achieved.
struct Progress {
    std::vector<StageRecord> stagesWon;
    std::optional<int> fewestPlaneShots;

    std::optional<int> bestTicks(int stage) const;
    bool isOpen(int stage) const { return stage == 1 || bestTicks(stage - 1) || bestTicks(stage); }

    bool operator==(const Progress&) const = default;
};

/// Never throws: a file that cannot be read is named in `notices`, and counts as a fresh start.
Progress loadProgress(const DataFolder& folder, Notices& notices);

/// These merge with what is on disk, and return the result. They throw base::Error.
/// The ghost is kept if the win is the stage's best.
Progress recordStageWin(const DataFolder& folder, int stage, const Ghost& run, Notices& notices);
Progress recordPlaneHunt(const DataFolder& folder, int shots, Notices& notices);

} // namespace pothole::storage
