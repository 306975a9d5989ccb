#pragma once

#include "pothole/race/kinds.hpp"

#include <filesystem>
#include <string>
#include <vector>

/// What players keep between runs of the game.
namespace pothole::storage {

inline constexpr int slotCount = 8;
inline constexpr int autosaveSlot = 0; ///< The player's own are 1 to slotCount.
inline constexpr int previousAutosaveSlot = -1;

/// Things that the player should be told, one line each, that did not stop the operation.
using Notices = std::vector<std::string>;

/// Where each stored file lives. Folders are made when something is first written.
struct DataFolder {
    std::filesystem::path root;

    /// The platform's folder for this user.
    static DataFolder forThisUser();

    std::filesystem::path slot(int number) const;
    std::filesystem::path progress() const;
    std::filesystem::path settings() const;
    std::filesystem::path ghost(int stage) const;
    std::filesystem::path scores(race::Mode mode) const;
    std::filesystem::path scoredRuns(race::Mode mode) const; ///< Which run entered which row.
    std::filesystem::path tracks() const;
    std::filesystem::path screenshots() const;
};

} // namespace pothole::storage
