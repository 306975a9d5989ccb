#pragma once

#include "pothole/storage/data_folder.hpp"

namespace pothole::storage {

inline constexpr std::size_t recentServersKept = 4;

/// What it takes to come back to an online game, even after a crash.
struct RecentServer {
    std::string address;
    std::string room; ///< Its code. Empty for the common room.
    int players = 1;  ///< On this machine.

    bool operator==(const RecentServer&) const = default;
};

/// The latest first. Never throws: a file that cannot be read is named in `notices`.
std::vector<RecentServer> loadRecentServers(const DataFolder& folder, Notices& notices);

// These are safe against other running copies of the game, and throw base::Error.

/// In place of any other at its address.
void rememberServer(const DataFolder& folder, const RecentServer& server, Notices& notices);
void forgetServer(const DataFolder& folder, std::string_view address, Notices& notices);

} // namespace pothole::storage
