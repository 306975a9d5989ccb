#pragma once

#include "pothole/race/medals.hpp"
#include "pothole/race/road.hpp"

#include <filesystem>

namespace pothole::race {

inline constexpr int standardLaps = 3;
inline constexpr int maxLaps = 100;

/// What a track file holds.
struct Track {
    std::string name;
    int laps = standardLaps;
    std::optional<int> level; ///< Sets the time of day.
    std::optional<Seed> seed; ///< Sets the scenery and the bots' luck.
    std::vector<Section> sections;
    std::vector<Item> items;
    std::optional<std::string> place;       ///< A level's id, for the scenery.
    std::optional<MedalTimes> medalSeconds; ///< For a time trial of `laps` laps.
    std::optional<MedalTimes> reverseMedalSeconds;

    bool isCircuit() const {
        return std::ranges::any_of(sections, [](const Section& section) { return section.turn != 0; });
    }

    /// The lap as it is raced: without the items that are only for the other way round.
    Lap lap() const;
};

/// Throws base::Error. Keys that mean nothing are only reported, in `warnings`.
Track parseTrack(std::string_view text, const std::string& source, std::vector<std::string>& warnings);
Track readTrack(const std::filesystem::path& file, std::vector<std::string>& warnings);

/// In format 1 where that can say it all.
std::string trackJson(const Track& track);

} // namespace pothole::race
