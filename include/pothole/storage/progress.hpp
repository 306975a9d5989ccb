#pragma once

#include "pothole/storage/ghost.hpp"

namespace pothole::storage {

struct StageRecord {
    int stage = 1;
    int bestTicks = 0; ///< Of a win. Medals are worked out from it.
    /// What it was set on, as in a Ghost. None in a record of version 1.0.
    std::optional<std::uint64_t> road{};
    std::optional<std::uint64_t> rules{};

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
/// The ghost is kept if it is the stage's fastest on its road.
Progress recordStageWin(const DataFolder& folder, int stage, const Ghost& run, Notices& notices);
Progress recordPlaneHunt(const DataFolder& folder, int shots, Notices& notices);

} // namespace pothole::storage
