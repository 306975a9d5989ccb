#pragma once

#include "pothole/storage/saved_race.hpp"
#include "replay/replay_file.hpp"

/// The replays in the data folder. A shelf is a folder, with no index that could fall out of step with it.
namespace pothole::storage {

inline constexpr std::size_t recentReplaysKept = 10;

enum class Shelf : std::uint8_t { Recent, Best, Kept };
constexpr auto enumNames(Shelf /*tag*/) {
    return base::names("recent", "best", "kept");
}

std::filesystem::path folderOf(const DataFolder& folder, Shelf shelf);

/// The newest first.
std::vector<std::filesystem::path> replaysOn(const DataFolder& folder, Shelf shelf);

// These are safe against other running copies of the game, and throw base::Error.

/// Puts a finished run among the last ten, and among the bests if it is one.
void shelveReplay(const DataFolder& folder, const Run& run, Notices& notices);

/// Puts a replay's text among the last ten alone.
void shelveAsRecent(const DataFolder& folder, std::string_view text);

/// Keeps the replay that was read from `text` for good, and returns its file. Twice is the same as once.
std::filesystem::path keepReplay(const DataFolder& folder, const replay::Replay& replay,
                                 std::string_view text);

} // namespace pothole::storage
