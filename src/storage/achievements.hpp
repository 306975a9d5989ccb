#pragma once

#include "pothole/storage/data_folder.hpp"

#include <optional>

namespace pothole::storage {

/// What gives medals at a place. The reverse trial is no part of the Tour.
enum class MedalEvent : std::uint8_t { Race, Trial, Duel, ReverseTrial };
constexpr auto enumNames(MedalEvent /*tag*/) {
    return base::names("race", "trial", "duel", "reverse_trial");
}

enum class Feat : std::uint8_t {
    PerfectDrift,
    Spotless,
    RoadInspector,
    PhotoFinish,
    LastHeart,
    TractorPull,
    GiantKiller,
    LongHaul,
    CloseShaves,
    CleanSweep,
    FullHouse,
    Summit,
    Sharpshooter,
    HighRoller,
    DeepTime,
};
constexpr auto enumNames(Feat /*tag*/) {
    return base::names("perfect_drift", "spotless", "road_inspector", "photo_finish", "last_heart",
                       "tractor_pull", "giant_killer", "long_haul", "close_shaves", "clean_sweep",
                       "full_house", "summit", "sharpshooter", "high_roller", "deep_time");
}

/// What is counted over the Tour's finished events.
enum class Figure : std::uint8_t { Events, Wins, Metres, Seconds, Potholes };
constexpr auto enumNames(Figure /*tag*/) {
    return base::names("events", "wins", "metres", "seconds", "potholes");
}

struct EarnedMedal {
    int place = 1;
    MedalEvent event = MedalEvent::Race;
    race::Medal medal = race::Medal::Bronze;

    bool operator==(const EarnedMedal&) const = default;
};

struct EarnedTrophy {
    std::string cup;
    race::Medal metal = race::Medal::Bronze;

    bool operator==(const EarnedTrophy&) const = default;
};

/// What has been earned, and stays earned whatever becomes of the rules. It has a file of its own, because
/// version 1.0 rewrites the progress file without the keys that it does not know.
struct Achievements {
    std::vector<EarnedMedal> medals;
    std::vector<EarnedTrophy> trophies;
    std::vector<std::string> feats; ///< By name, so that those of a later release are kept.
    base::EnumMap<Figure, int> journey;

    std::optional<race::Medal> medalIn(int place, MedalEvent event) const;
    std::optional<race::Medal> trophyOf(std::string_view cup) const;
    bool has(Feat feat) const;

    void award(const EarnedMedal& earned);
    void award(const EarnedTrophy& earned);
    void award(Feat feat);

    /// Takes in what was earned since: the better of each prize, and the sum of the figures.
    void add(const Achievements& gained);
    /// Takes in another account of the same player: the better of each prize, and the greater figures.
    void catchUpWith(const Achievements& other);

    bool operator==(const Achievements&) const = default;
};

/// Never throws: a file that cannot be read is named in `notices`, and counts as a fresh start.
Achievements loadAchievements(const DataFolder& folder, Notices& notices);

/// Adds to what is on disk now, which another running copy may have added to, and returns the result.
/// Throws base::Error.
Achievements recordAchievements(const DataFolder& folder, const Achievements& gained, Notices& notices);

} // namespace pothole::storage
