#pragma once

#include "claim.hpp"
#include "seals.hpp"

#include <filesystem>

namespace pothole::replay {

/// What a replay is shown with. The rules know nothing of it, so none of it can be verified.
struct Label {
    std::string date; ///< Local time: "2026-12-25 14:03". May be empty.
    std::optional<int> tourStage;
    std::vector<std::string> names; ///< Of an online race, by seat. A bot's is empty.
    std::optional<int> ownSeat;     ///< Of an online race: the first car of the machine that kept it.
};

/// A file's content. Every value is in range, but only `verify` says whether it is true.
struct Replay {
    Label label;
    Claim claim;
    Seals seals;
    Recording recording; ///< Closed.
};

/// The file for a recording that has led to `end`.
std::string replayJson(Recording recording, const race::RaceState& end, Label label = {});

/// When this car reached the line, going by its lap times.
std::optional<int> finishTickOf(const Replay& replay, std::size_t seat);

/// These throw base::Error.
Replay parseReplay(std::string_view text, const std::string& source);
Replay readReplay(const std::filesystem::path& file);

} // namespace pothole::replay
